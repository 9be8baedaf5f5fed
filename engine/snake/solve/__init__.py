"""The fewest moves, or why there are none. It takes a `Query`, and knows no puzzle."""
