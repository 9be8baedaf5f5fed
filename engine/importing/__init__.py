"""Bring in a whole test set: a folder, a zip, an FPS file or several files."""
