"""Steps for our own commands, whose words and statuses are known."""
