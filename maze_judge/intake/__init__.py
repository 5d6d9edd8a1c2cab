"""From a download to programs: exports, archives, choosing and building sources, the sandbox."""
