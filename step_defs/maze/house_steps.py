"""Our own wording, statuses and extras: features/maze/house."""
