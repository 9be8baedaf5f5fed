// The presses of the first row force all others, and the last row's leftover light is linear in them.
// So press nothing in the first row, see what is left, and try each first row that leaves the same.
#include <bitset>
#include <cstdio>
#include <vector>

struct Chase {
    unsigned long long presses;
    unsigned left;
};

static Chase chase(int size, const unsigned* lights, unsigned first) {
    Chase result = {0, first};
    unsigned above = 0;
    for (int row = 0; row < size; ++row) {
        unsigned pressed = result.left;
        result.presses |= (unsigned long long)pressed << (8 * row);
        result.left = (lights[row] ^ above ^ pressed ^ (pressed << 1) ^ (pressed >> 1)) & ((1u << size) - 1);
        above = pressed;
    }
    return result;
}

static int next_character() {
    static char buffer[1 << 16];
    static std::size_t at = 0, filled = 0;
    if (at == filled) {
        at = 0;
        filled = std::fread(buffer, 1, sizeof buffer, stdin);
    }
    return at < filled ? buffer[at++] : EOF;
}

static unsigned read_number() {
    int character = next_character();
    while (character != EOF && character < '0') character = next_character();
    unsigned value = 0;
    for (; character >= '0'; character = next_character()) value = value * 10 + (character - '0');
    return value;
}

int main() {
    static std::vector<unsigned long long> leaving[9][256];
    unsigned lights[8] = {0};
    for (int size = 1; size <= 8; ++size)
        for (unsigned first = 0; first < (1u << size); ++first) {
            Chase dark = chase(size, lights, first);
            leaving[size][dark.left].push_back(dark.presses);
        }
    for (unsigned cases = read_number(); cases > 0; --cases) {
        int size = read_number();
        for (int row = 0; row < size; ++row) lights[row] = read_number();
        Chase plain = chase(size, lights, 0);
        const std::vector<unsigned long long>& others = leaving[size][plain.left];
        int fewest = -1;
        for (std::size_t i = 0; i < others.size(); ++i) {
            int count = (int)std::bitset<64>(plain.presses ^ others[i]).count();
            if (fewest < 0 || count < fewest) fewest = count;
        }
        std::printf("%d\n", fewest);
    }
    return 0;
}
