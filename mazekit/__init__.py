"""Makes, checks, solves and draws mazes, and plays them full-screen."""
