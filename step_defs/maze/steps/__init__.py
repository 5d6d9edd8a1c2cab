"""The steps of the numbered chapters in features/maze. None assumes any wording."""
