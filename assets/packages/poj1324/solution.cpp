// A* over the head's cell and two bits a segment, guided by the distance to the exit past the stones alone.
// A move keeps the estimate of the whole route or raises it by two, so two stacks do for a priority queue.
#include <cstdio>
#include <vector>

const int WIDTH = 22, CELLS = WIDTH * WIDTH, EXIT = WIDTH + 1, SHAPE_BITS = 14;
const int STEP[4] = {-1, 1, -WIDTH, WIDTH};  // the opposite of direction d is d ^ 1

// Moves to the exit for a lone head; -1 for a stone or a cell that is walled off.
static std::vector<int> distances(const std::vector<char>& is_free) {
    std::vector<int> distance(CELLS, -1), queue(1, EXIT);
    distance[EXIT] = 0;
    for (std::size_t i = 0; i < queue.size(); ++i)
        for (int d = 0; d < 4; ++d) {
            int to = queue[i] + STEP[d];
            if (is_free[to] && distance[to] < 0) {
                distance[to] = distance[queue[i]] + 1;
                queue.push_back(to);
            }
        }
    return distance;
}

static bool on_body(int cell, int state, int length) {
    int segment = state >> SHAPE_BITS;
    for (int i = 0; i < length - 1; ++i) {
        segment += STEP[(state >> (2 * i)) & 3];
        if (segment == cell) return true;
    }
    return false;
}

static int fewest_moves(const std::vector<int>& distance, int start, int length) {
    static std::vector<bool> seen(CELLS << SHAPE_BITS);
    static std::vector<int> visited;
    for (; !visited.empty(); visited.pop_back()) seen[visited.back()] = false;

    int estimate = distance[start >> SHAPE_BITS];
    if (estimate < 0) return -1;
    std::vector<int> now(1, start), later;
    for (; !now.empty(); now.swap(later), estimate += 2)
        while (!now.empty()) {
            int state = now.back(), head = state >> SHAPE_BITS;
            now.pop_back();
            if (head == EXIT) return estimate;
            if (seen[state]) continue;
            seen[state] = true;
            visited.push_back(state);
            for (int d = 0; d < 4; ++d) {
                int to = head + STEP[d];
                if (distance[to] < 0 || on_body(to, state, length)) continue;
                int shape = ((state << 2) | (d ^ 1)) & ((1 << (2 * (length - 1))) - 1);
                (distance[to] < distance[head] ? now : later).push_back((to << SHAPE_BITS) | shape);
            }
        }
    return -1;
}

static int read_number() {
    int value = 0;
    return std::scanf("%d", &value) == 1 ? value : 0;
}

static int read_cell() {
    int row = read_number();
    return row * WIDTH + read_number();
}

int main() {
    for (int number = 1, rows; (rows = read_number()) != 0; ++number) {
        int cols = read_number(), length = read_number();
        int ahead = read_cell(), start = ahead << SHAPE_BITS;
        for (int i = 0; i < length - 1; ++i) {
            int cell = read_cell(), d = 0;
            while (ahead + STEP[d] != cell) ++d;
            start |= d << (2 * i);
            ahead = cell;
        }
        std::vector<char> is_free(CELLS, 0);
        for (int row = 1; row <= rows; ++row)
            for (int col = 1; col <= cols; ++col) is_free[row * WIDTH + col] = 1;
        for (int stones = read_number(); stones > 0; --stones) is_free[read_cell()] = 0;
        std::printf("Case %d: %d\n", number, fewest_moves(distances(is_free), start, length));
    }
    return 0;
}
