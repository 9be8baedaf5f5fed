"""The fewest presses, or the proof that there are none. It takes a `Query`, and knows no puzzle."""
