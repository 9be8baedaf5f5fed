"""The fewest moves, or why there are none. It takes a `Problem`, and knows no puzzle."""
