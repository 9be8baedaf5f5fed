"""Tries a bundle as a user would, from a folder with a space and Chinese in its name."""
