"""Plain solutions for every judge format but POJ 1324: siblings.py FORMAT [FAULT]"""

import sys
from collections import deque

FORMAT, FAULT = [*sys.argv, ""][1:3]
words = deque(sys.stdin.read().split())


def take(count):
    return [words.popleft() for _ in range(count)]


def number():
    return int(words.popleft())


def presses(board, wrong="1"):
    """Each solution, as a bit mask a row, by trying every first row."""
    width = len(board[0])
    rows = [sum((cell == wrong) << width - 1 - place for place, cell in enumerate(row)) for row in board]
    if FAULT == "32-bits":
        rows[32 // width :] = [0] * len(rows[32 // width :])

    def chase(here):
        chosen, above = [], 0
        for row in rows:
            chosen.append(here)
            above, here = here, (row ^ above ^ here ^ here << 1 ^ here >> 1) & (1 << width) - 1
        return chosen, here

    left_lit = [chase(0)[1]]  # by first row
    for place in range(width):
        change = chase(1 << place)[1] ^ left_lit[0]
        left_lit += [lit ^ change for lit in left_lit]
    solutions = [chase(first)[0] for first, lit in enumerate(left_lit) if not lit]
    return solutions[:1] if FAULT == "first-solution" else solutions


def count(solution):
    return sum(row.bit_count() for row in solution)


def fewest(board, wrong="1", otherwise=-1):
    colours = wrong[:1] if FAULT == "one-colour" else wrong
    return min((count(each) for colour in colours for each in presses(board, colour)), default=otherwise)


def press_grid(rows, cols):
    solutions = presses([take(cols) for _ in range(rows)])
    best = min(solutions[::-1] if FAULT == "last-tie" else solutions, key=count, default=None)
    return "\n".join(" ".join(f"{row:0{cols}b}") for row in best) if best else "IMPOSSIBLE"


def escape(free, body, goal):
    solid = len(body) - (len(body) > 2)
    queue, seen = deque([(body, 0)]), {body}
    while queue:
        body, moves = queue.popleft()
        row, col = body[0]
        if body[0] == goal:
            return moves
        for cell in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            moved = (cell, *body[:-1])
            if cell in free and cell not in body[:solid] and moved not in seen:
                seen.add(moved)
                queue.append((moved, moves + 1))
    return -1


def drawn_snake(goal):
    rows, _ = number(), number()
    cells = {(r, c): letter for r, line in enumerate(take(rows)) for c, letter in enumerate(line) if letter != "#"}
    body = tuple(sorted((cell for cell in cells if cells[cell] not in (".", goal)), key=cells.get))
    return escape(cells, body, next(cell for cell in cells if cells[cell] == goal))


def hdu_board(side):
    return [f"{number():0{side}b}" for _ in range(side)]


def flip_game(game):
    size, _, grid = game.replace(",", ":").split(":")
    cols, rows = map(int, size.rstrip("cr").split("x"))
    bits = f"{int(grid, 16):0{4 * len(grid)}b}"
    return [bits[row * cols : (row + 1) * cols] for row in range(rows)]


def handles(board):
    """Turning a handle's whole row and column changes it alone. They are listed backwards, which the judge allows."""
    closed = [(r, c) for r in range(4) for c in range(4) if board[r][c] == "+"]
    turns = [f"{r + 1} {c + 1}" for r in range(4) for c in range(4) if sum(r == y or c == x for y, x in closed) % 2]
    return [len(turns), *turns[::-1]]


ANSWERS = {
    "hdu4592": lambda: [fewest(hdu_board(number())) for _ in range(number())],
    "cf225d": lambda: [drawn_snake("@")],
    "kattis-snake": lambda: [int(drawn_snake("A") >= 0)],
    "poj1222": lambda: [f"PUZZLE #{case + 1}\n{press_grid(5, 6)}" for case in range(number())],
    "poj3279": lambda: [press_grid(number(), number())],
    "poj1681": lambda: [fewest(take(number()), "w", "inf") for _ in range(number())],
    "poj1753": lambda: [fewest(take(4), "bw", "Impossible")],
    "poj2965": lambda: handles(take(4)),
    "uva10309": lambda: [f"{name} {fewest(take(10), 'O')}" for name in iter(words.popleft, "end")],
    "acwing95": lambda: [
        n if (n := fewest(take(5), "0")) <= 6 - (FAULT == "under-six") else -1 for _ in range(number())
    ],
    "kattis-flipfive": lambda: [fewest(take(3), "*") for _ in range(number())],
    "tatham-flip": lambda: [fewest(flip_game(game)) for game in words],
}

for answer in ANSWERS[FORMAT]():
    print(answer)
