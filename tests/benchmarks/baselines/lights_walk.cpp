// Speed baseline for the fewest presses: walk the solutions in Gray-code order, one XOR and popcount of the board each.
// Prints the seconds for 2^STEPS solutions of a 39 x 39 board. The time does not depend on the patterns, so they are random.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <random>

int main() {
    constexpr int WORDS = (39 * 39 + 63) / 64;
    static uint64_t patterns[32][WORDS], presses[WORDS];
    int steps, best = 39 * 39;
    if (scanf("%d", &steps) != 1) return 1;
    std::mt19937_64 random;
    for (auto& pattern : patterns)
        for (auto& word : pattern) word = random();
    const auto started = std::chrono::steady_clock::now();
    for (uint64_t step = 1; step < uint64_t(1) << steps; step++) {
        const uint64_t* pattern = patterns[__builtin_ctzll(step)];
        int count = 0;
        for (int word = 0; word < WORDS; word++) count += __builtin_popcountll(presses[word] ^= pattern[word]);
        best = std::min(best, count);
    }
    printf("%f %d\n", std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count(), best);
}
