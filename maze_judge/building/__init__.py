"""From an upload to programs: archives, choosing sources, and compilers."""
