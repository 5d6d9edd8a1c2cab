"""Every report is made from the contents of results.json, and from nothing else."""
