"""The fewest presses, or the proof that there are none. It takes a `Problem`, and knows no puzzle."""
