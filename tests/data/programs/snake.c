/* POJ 1324 by breadth-first search. Right as it stands; -DFAULT=NAME plants one fault. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

enum {
    NONE, SHARED_CODE, TAIL_IS_FREE, REVERSES, NO_ZERO, EXIT_FIRST, SHORTCUT, SIGNED_BYTE,
    STALE_STONES, HEAD_ONLY, SMALL_ARRAY, LOWER_CASE, HANGS_IF_STUCK, HANGS_AFTER_STUCK
};
#ifndef FAULT
#define FAULT NONE
#endif

enum { WIDTH = 22, CELLS = WIDTH * WIDTH, EXIT = WIDTH + 1, STATES = CELLS << 14 };
static const int STEP[4] = {-WIDTH, WIDTH, -1, 1};
static struct State { short body[8], moves; } queue[STATES];
static int seen[STATES], rows, cols, length, number;
static char stone[CELLS];

static int is_open(int cell) {
    int row = cell / WIDTH, col = cell % WIDTH;
    return row >= 1 && row <= rows && col >= 1 && col <= cols && !stone[cell];
}

static int is_new(const short *body) {
    int key = body[0];
    for (int i = 1; i < length && FAULT != HEAD_ONLY; i++) {
        int way = 0;
        while (body[i - 1] + STEP[way] != body[i]) way++;
        key = key * 4 + (FAULT == SHARED_CODE && way == 2 ? 1 : way);
    }
    if (seen[key] == number) return 0;
    seen[key] = number;
    return 1;
}

/* Always goes on from the cell whose lower bound is least, and takes the first way to a cell for the shortest. */
static int greedy_distance(const short *body) {
    int steps[CELLS] = {0}, open[CELLS] = {body[0]}, end = 1;
    for (int i = 0; i < length; i++) steps[body[i]] = 1;
    while (end) {
        int best = 0;
        for (int i = 1; i < end; i++)
            if (open[i] / WIDTH + open[i] % WIDTH < open[best] / WIDTH + open[best] % WIDTH) best = i;
        int from = open[best];
        open[best] = open[--end];
        if (from == EXIT) return steps[EXIT] - 1;
        for (int way = 0; way < 4; way++) {
            int to = from + STEP[way];
            if (is_open(to) && !steps[to]) steps[open[end++] = to] = steps[from] + 1;
        }
    }
    return -1;
}

static int solve(void) {
    int solid = length - ((FAULT == TAIL_IS_FREE && length > 2) || (FAULT == REVERSES && length == 2)), end = 1;
    if (queue[0].body[0] == EXIT && FAULT != NO_ZERO) return 0;
    if (FAULT == SHORTCUT && greedy_distance(queue[0].body) >= 0) return greedy_distance(queue[0].body);
    is_new(queue[0].body);
    for (int at = 0; at < end; at++)
        for (int way = 0; way < 4; way++) {
            struct State next = {{queue[at].body[0] + STEP[way]}, queue[at].moves + 1};
            int blocked = !is_open(next.body[0]);
            if (FAULT == EXIT_FIRST && next.body[0] == EXIT) return next.moves;
            for (int i = 0; i < solid; i++) blocked |= queue[at].body[i] == next.body[0];
            if (blocked) continue;
            if (next.body[0] == EXIT) return FAULT == SIGNED_BYTE ? (signed char)next.moves : next.moves;
            memcpy(next.body + 1, queue[at].body, 7 * sizeof(short));
            if (is_new(next.body)) queue[end++] = next;
        }
    return -1;
}

static int read_cell(void) {
    int row = 0, col = 0;
    return scanf("%d %d", &row, &col) == 2 ? row * WIDTH + col : 0;
}

int main(void) {
    int stones, moves = 0;
    for (number = 1; scanf("%d %d %d", &rows, &cols, &length) == 3 && rows; number++) {
        assert(FAULT != SMALL_ARRAY || cols < 20);
        if (FAULT != STALE_STONES) memset(stone, 0, sizeof stone);
        for (int i = 0; i < length; i++) queue[0].body[i] = read_cell();
        if (scanf("%d", &stones) != 1) return 1;
        while (stones--) stone[read_cell()] = 1;
        for (volatile int hangs = FAULT == HANGS_AFTER_STUCK && moves < 0; hangs;) {}
        moves = solve();
        for (volatile int hangs = FAULT == HANGS_IF_STUCK && moves < 0; hangs;) {}
        printf(FAULT == LOWER_CASE ? "case %d:%d\n" : "Case %d: %d\n", number, moves);
    }
    return 0;
}
