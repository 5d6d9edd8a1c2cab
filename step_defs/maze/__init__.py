"""The steps of features/maze, and the driver of bin/maze. Nothing here imports the judge."""
