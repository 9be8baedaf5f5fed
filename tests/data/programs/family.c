/* POJ 1324 at any size, by best-first or breadth-first search, with one mistake of a family.
   The arguments, or else the macros, are: MISTAKE, which PART of the body, and the ORDER of the moves. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef MISTAKE
#define MISTAKE "none"
#endif
#ifndef PART
#define PART 0
#endif

enum { SIDE = 52, CELLS = SIDE * SIDE, EXIT = SIDE + 1, LONGEST = 12, STATES = 1 << 22, SLOTS = 1 << 21 };
static const int STEP[4] = {-SIDE, SIDE, -1, 1};
static struct State { short body[LONGEST], moves; int next; } states[STATES];
static unsigned long long keys[SLOTS];
static int stamps[SLOTS], stamp, part = PART, length, far[CELLS], first[4 * CELLS], last[4 * CELLS];
static char stone[CELLS], is_open[CELLS];
static const char *mistake = MISTAKE, *order = "0123";
static int keeps_few, drops_link, drops_cell, merges, keeps_ends, overlooks, stale_table, guided = 1;

static int makes(const char *name) { return !strcmp(mistake, name); }

static unsigned long long key_of(const short *body) {
    unsigned long long key = body[0];
    if (keeps_ends) return key * CELLS + body[length - 1];
    for (int i = 1; i < length; i++) {
        int way = 0;
        while (body[i - 1] + STEP[way] != body[i]) way++;
        if (merges && way == part / 4) way = part % 4;
        if ((keeps_few && i >= part) || (drops_link && i == part)) way = 0;
        key = drops_cell ? key * 1000003 + (i == part ? 0 : body[i]) : key * 4 + way;
    }
    return key;
}

static int is_new(const short *body) {
    unsigned long long key = key_of(body);
    unsigned at = key * 0x9E3779B97F4A7C15ULL >> 43;
    for (; stamps[at] == stamp; at = (at + 1) % SLOTS)
        if (keys[at] == key) return 0;
    stamps[at] = stamp, keys[at] = key;
    return 1;
}

static void measure(void) {
    static int queue[CELLS];
    memset(far, -1, sizeof far);
    far[queue[0] = EXIT] = 0;
    for (int at = 0, end = 1; at < end; at++)
        for (int way = 0; way < 4; way++) {
            int to = queue[at] + STEP[way];
            if (is_open[to] && !stone[to] && far[to] < 0) far[queue[end++] = to] = far[queue[at]] + 1;
        }
}

/* Guided, a rank is a stack; otherwise it is a queue. */
static void push(int index) {
    int rank = states[index].moves + (guided ? far[states[index].body[0]] : 0);
    states[index].next = guided ? first[rank] : 0;
    if (guided || !first[rank]) first[rank] = index;
    else states[last[rank]].next = index;
    last[rank] = index;
}

static int solve(void) {
    int end = 2;
    measure();
    if (far[states[1].body[0]] < 0) return -1;
    memset(first, 0, sizeof first);
    stamp = stale_table ? 1 : stamp + 1;
    push(1);
    for (int rank = 0; rank < 4 * CELLS; rank++)
        while (first[rank]) {
            struct State now = states[first[rank]];
            first[rank] = now.next;
            if (now.body[0] == EXIT) return now.moves;
            if (!is_new(now.body)) continue;
            for (int turn = 0; turn < 4; turn++) {
                int to = now.body[0] + STEP[order[turn] - '0'], blocked = far[to] < 0;
                for (int i = 1; i < length; i++) blocked |= now.body[i] == to && !(overlooks && i == part);
                if (blocked) continue;
                if (end == STATES) exit(3);
                states[end].body[0] = to, states[end].moves = now.moves + 1;
                memcpy(states[end].body + 1, now.body, (LONGEST - 1) * sizeof(short));
                push(end++);
            }
        }
    return -1;
}

static int read_cell(void) {
    int row = 0, col = 0;
    return scanf("%d %d", &row, &col) == 2 ? row * SIDE + col : 0;
}

int main(int count, char **words) {
    int rows, cols, stones;
    if (count > 1) mistake = words[1], part = atoi(words[2]), order = words[3], guided = count > 4;
    keeps_few = makes("keeps-few"), drops_link = makes("drops-link"), drops_cell = makes("drops-cell");
    merges = makes("merges"), keeps_ends = makes("keeps-ends"), overlooks = makes("overlooks");
    stale_table = makes("stale-table");
    for (int number = 1; scanf("%d %d %d", &rows, &cols, &length) == 3 && rows; number++) {
        if (!makes("stale-stones")) memset(stone, 0, sizeof stone);
        if (!makes("stale-size")) memset(is_open, 0, sizeof is_open);
        for (int cell = 0; cell < rows * cols; cell++) is_open[(cell / cols + 1) * SIDE + cell % cols + 1] = 1;
        for (int i = 0; i < length; i++) states[1].body[i] = read_cell();
        if (makes("loses-tail") && length == part) length--;
        if (scanf("%d", &stones) != 1) return 1;
        for (stones = makes("narrow-stones") ? stones % 256 : stones; stones > 0; stones--) stone[read_cell()] = 1;
        int moves = solve();
        if (makes("narrow-moves") && moves > 0) moves %= part;
        printf("Case %d: %d\n", number, moves);
    }
    return 0;
}
