"""The snake's compiled loops.

A cell is an index into the board with a border of stones round it, and `stride` is that board's width.
`girth` is the length of the shortest loop that the head may close; see `board.girth_of`.
"""
