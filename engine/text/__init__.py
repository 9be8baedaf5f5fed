"""From bytes to cases: encodings, positions and errors, what a format is, and detection. It knows no kind of puzzle."""
