"""Starting someone's program: folders, limits and the sandbox."""
