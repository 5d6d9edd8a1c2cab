"""Reading an assignment: its features, ids and editions, and what it supplies to the judge."""
