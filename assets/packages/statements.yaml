# What each format's statement says, in Markdown. {{name}} stands for one of the problem's limits.
# A format that is listed here can be packaged.

rules:
  snake: >-
    A snake lies on a grid, one segment a cell. In one move its head goes up, down, left or right to the next cell, and
    every other segment takes the place of the one ahead of it. The head cannot leave the grid.
  lights: >-
    A board is a grid of cells, each in one of two states. Pressing a cell changes its state and the states of the cells
    directly above, below, left and right of it, where those exist.

count: There are at most {{cases}} cases.

formats:
  poj1324:
    task: >-
      The head cannot enter a stone, or a cell that any part of the snake is on before the move, the tail included. Find
      the fewest moves that bring the head to the exit, which is in row 1, column 1.
    input: >-
      There are one or more cases. A case begins with a line of three integers: the rows n of the grid, from 1 to
      {{rows}}, its columns m, from 1 to {{cols}}, and the snake's length L, from 2 to {{length}}. Then come L lines
      with the row and column of each segment from head to tail, counted from 1; a line with the number of stones K; K
      lines with the row and column of each stone; and an empty line. The stones are on different cells, and none is
      under the snake or on the exit. The snake may lie on the exit. A line of three zeros ends the input.
    output: >-
      For case number i, counted from 1, print the line "Case i: x", where x is the fewest moves, or -1 if the head
      cannot reach the exit.
  hdu4592:
    task: The board is square and its cells are lit or dark. Find the fewest presses that make every cell dark.
    input: >-
      The first line has the number of cases T, from 1 to {{cases}}. A case is a line with the size N, from 1 to
      {{rows}}, and a line of N integers, one for each row from the top. Written in binary with N digits, an integer
      shows its row from left to right, with 1 for a lit cell.
    output: For each case print a line with the fewest presses, or -1 if the board cannot be made dark.
  cf225d:
    task: >-
      The head cannot enter a wall or the snake's body, but may enter the cell that the tail leaves in the same move.
      Find the fewest moves that bring the head to the exit.
    input: >-
      The first line has the rows of the grid, from 1 to {{rows}}, and its columns, from 1 to {{cols}}. Each row follows
      on a line, with "." for a free cell, "#" for a wall and "@" for the exit. The snake has 3 to {{length}} segments,
      numbered from 1 at the head.
    output: Print the fewest moves, or -1 if the head cannot reach the exit.
  kattis-snake:
    task: >-
      The head cannot turn back onto the segment behind it or enter the snake's body, but may enter the cell that the
      tail leaves in the same move. Decide whether the head can reach the exit.
    input: >-
      The first line has the rows of the grid, from 1 to {{rows}}, and its columns, from 1 to {{cols}}. Each row follows
      on a line, with "." for a free cell and "A" for the exit. The snake has 1 to {{length}} segments, marked 0 to 9
      and then a to f from the head.
    output: Print 1 if the head can reach the exit, and 0 if it cannot.
  poj1222:
    task: The board has 5 rows and 6 columns of lights. Find the presses that turn every light off.
    input: >-
      The first line has the number of cases. A case is five lines of six numbers, with 1 for a light that is on and 0
      for one that is off.
    output: >-
      For case number i, counted from 1, print the line "PUZZLE #i" and then five lines of six numbers, with 1 for each
      cell to press once and 0 for the others.
  poj3279:
    task: Each cell shows 0 or 1. Find the fewest presses that make every cell show 0.
    input: >-
      The first line has the rows of the board, from 1 to {{rows}}, and its columns, from 1 to {{cols}}. Each row
      follows on a line, with a space between its cells.
    output: >-
      Print a grid of the same shape, with 1 for each cell to press and 0 for the others. If several grids have the
      fewest presses, print the one that is least when read row by row. If there is none, print "IMPOSSIBLE".
  poj1681:
    task: The board is square and its cells are white or yellow. Find the fewest presses that make every cell yellow.
    input: >-
      The first line has the number of cases, from 1 to {{cases}}. A case is a line with the size n, from 1 to {{rows}},
      and n lines of n letters, "w" for white and "y" for yellow.
    output: For each case print a line with the fewest presses, or "inf" if the board cannot be made yellow.
  poj1753:
    task: >-
      The board has 4 rows and 4 columns of black or white cells. Find the fewest presses that make them all one colour,
      whichever it is.
    input: Four lines of four letters, "b" for black and "w" for white.
    output: Print the fewest presses, or "Impossible" if no presses do it.
  poj2965:
    rules: >-
      A refrigerator has 4 rows and 4 columns of handles, each open or closed. Turning a handle changes it, and every
      other handle in its row and in its column.
    task: Find the fewest turns that open every handle. At least one is closed at first.
    input: Four lines of four characters, "+" for a closed handle and "-" for an open one.
    output: >-
      Print the fewest turns. Then print a line for each turn with its row and its column, counted from 1, in order of
      rows and then of columns.
  uva10309:
    task: The board has 10 rows and 10 columns of lights. Find the fewest presses that turn every light off.
    input: >-
      A case is a line with a one-word name of at most 100 characters, and ten lines of ten characters, with the letter
      "O" for a light that is on and "#" for one that is off. The name "end" ends the input.
    output: For each case print a line with its name, a space and the fewest presses.
  acwing95:
    task: The board has 5 rows and 5 columns of lights. Find the fewest presses that turn every light on.
    input: >-
      The first line has the number of cases, from 1 to {{cases}}. A case is five lines of five digits, with 1 for a
      light that is on and 0 for one that is off. There is an empty line between cases.
    output: For each case print a line with the fewest presses, or -1 if it cannot be done in at most 6.
  kattis-flipfive:
    task: >-
      The board has 3 rows and 3 columns of black or white cells, and starts all white. Find the fewest presses that
      make a given picture.
    input: >-
      The first line has the number of cases, from 1 to {{cases}}. A case is three lines of three characters, with "*"
      for black and "." for white.
    output: For each case print a line with the fewest presses.
  tatham-flip:
    task: Each cell is 0 or 1. Find the fewest presses that make every cell 0.
    input: >-
      Each line is a case of the form WxH:MATRIX,GRID, for a board of W columns and H rows, each from 1 to 100. GRID has
      a bit for each cell, row by row, written in hexadecimal with the first bit highest and zeros added to fill the
      last digit. MATRIX only restates the rule above, and can be ignored.
    output: For each case print a line with the fewest presses, or -1 if no presses do it.
