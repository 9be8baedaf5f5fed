// A* over the head's cell and two bits a segment, guided by the distance to the exit past the stones alone.
// A move keeps the estimate of the whole route or raises it by two, so two stacks do for a priority queue.
#include <cstdio>
#include <vector>

typedef unsigned long long State;  // never 0, since no head is on the border

static int width, exit_cell, length, shape_bits;
static int step[4];  // the opposite of direction d is d ^ 1

class StateSet {
    std::vector<State> slots;
    std::size_t count;

    State& slot(State state) {
        std::size_t at = state * 0x9E3779B97F4A7C15ULL >> 32;
        for (at &= slots.size() - 1; slots[at] && slots[at] != state;) at = (at + 1) & (slots.size() - 1);
        return slots[at];
    }

public:
    StateSet() : slots(256), count(0) {}

    bool insert(State state) {
        if (slot(state)) return false;
        slot(state) = state;
        if (3 * ++count > 2 * slots.size()) {
            std::vector<State> old(2 * slots.size());
            old.swap(slots);
            for (std::size_t i = 0; i < old.size(); ++i)
                if (old[i]) slot(old[i]) = old[i];
        }
        return true;
    }
};

// Moves to the exit for a lone head; -1 for a stone or a cell that is walled off.
static std::vector<int> distances(const std::vector<char>& is_free) {
    std::vector<int> distance(is_free.size(), -1), queue(1, exit_cell);
    distance[exit_cell] = 0;
    for (std::size_t i = 0; i < queue.size(); ++i)
        for (int d = 0; d < 4; ++d) {
            int to = queue[i] + step[d];
            if (is_free[to] && distance[to] < 0) {
                distance[to] = distance[queue[i]] + 1;
                queue.push_back(to);
            }
        }
    return distance;
}

static bool on_body(int cell, State state) {
    int segment = state >> shape_bits;
    for (int i = 0; i < length - 1; ++i) {
        segment += step[(state >> (2 * i)) & 3];
        if (segment == cell) return true;
    }
    return false;
}

static int fewest_moves(const std::vector<int>& distance, State start) {
    int estimate = distance[start >> shape_bits];
    if (estimate < 0) return -1;
    StateSet seen;
    std::vector<State> now(1, start), later;
    for (; !now.empty(); now.swap(later), estimate += 2)
        while (!now.empty()) {
            State state = now.back();
            int head = state >> shape_bits;
            now.pop_back();
            if (head == exit_cell) return estimate;
            if (!seen.insert(state)) continue;
            for (int d = 0; d < 4; ++d) {
                int to = head + step[d];
                if (distance[to] < 0 || on_body(to, state)) continue;
                State shape = ((state << 2) | (d ^ 1)) & ((1ULL << shape_bits) - 1);
                (distance[to] < distance[head] ? now : later).push_back(((State)to << shape_bits) | shape);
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
    return row * width + read_number();
}

int main() {
    for (int number = 1, rows; (rows = read_number()) != 0; ++number) {
        int cols = read_number();
        width = cols + 2, exit_cell = width + 1, length = read_number(), shape_bits = 2 * (length - 1);
        step[0] = -1, step[1] = 1, step[2] = -width, step[3] = width;
        std::vector<char> is_free((rows + 2) * width, 0);
        if (shape_bits > 62 || is_free.size() >> (64 - shape_bits)) return 1;  // a state would not fit
        int ahead = read_cell();
        State start = (State)ahead << shape_bits;
        for (int i = 0; i < length - 1; ++i) {
            int cell = read_cell(), d = 0;
            while (ahead + step[d] != cell) ++d;
            start |= (State)d << (2 * i);
            ahead = cell;
        }
        for (int row = 1; row <= rows; ++row)
            for (int col = 1; col <= cols; ++col) is_free[row * width + col] = 1;
        for (int stones = read_number(); stones > 0; --stones) is_free[read_cell()] = 0;
        std::printf("Case %d: %d\n", number, fewest_moves(distances(is_free), start));
    }
    return 0;
}
