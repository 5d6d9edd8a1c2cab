"""The downloads of course systems, a module each.

Each has `read(folder)`, which gives None unless the download is that system's.
"""
