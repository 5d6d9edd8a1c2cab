"""Loading an assignment, its catalogue and editions, the ready-made steps, and the one runner."""
