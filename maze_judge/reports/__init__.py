"""Every report is made from the records of results.json, and from nothing else."""
