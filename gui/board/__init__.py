"""The canvas and its geometry. Nothing here knows either puzzle."""
