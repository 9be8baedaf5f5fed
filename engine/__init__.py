"""The puzzles, their solvers and their file formats. Nothing here imports Qt."""
