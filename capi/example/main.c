/* Solves a flood and a maze from C, a slice at a time. docs/c.md says how to build it. */

#include <stdalign.h>

#include "bitsweep.h"
#include "console.h"

enum { MAX_MOVES = 32, NODES_PER_SLICE = 8 };

static alignas(BITSWEEP_ALIGN) uint8_t solver[BITSWEEP_MIN_SIZE(MAX_MOVES)];

static const uint8_t board[] = {
    3, 4, 2, 2, 1, 1, 5, 0, 2,
    4, 3, 4, 0, 2, 4, 4, 5, 0,
    5, 3, 1, 5, 3, 5, 3, 1, 1,
    1, 0, 0, 1, 4, 4, 0, 5, 3,
    5, 0, 2, 1, 5, 1, 5, 3, 0,
    2, 1, 3, 2, 2, 0, 1, 5, 0,
    3, 0, 3, 3, 1, 0, 1, 3, 5,
    0, 4, 0, 0, 4, 1, 1, 2, 0,
    0, 1, 4, 0, 4, 0, 4, 3, 4,
};

static const uint8_t maze[] = {
    1, 1, 1, 1, 1, 1, 1, 1, 1,
    1, 1, 1, 1, 1, 0, 0, 1, 1,
    1, 1, 1, 1, 0, 0, 0, 0, 1,
    1, 1, 0, 0, 0, 0, 0, 0, 1,
    1, 1, 0, 0, 0, 0, 0, 0, 0,
    1, 0, 0, 0, 1, 0, 0, 0, 1,
    1, 0, 1, 0, 0, 0, 0, 0, 1,
    1, 0, 0, 1, 1, 1, 0, 0, 1,
    1, 1, 1, 1, 1, 1, 1, 1, 1,
};

/* Searches for at most `slices` turns, and falls back on a quick solution if that is too few. */
static int32_t solve(int slices, uint8_t *moves, size_t capacity) {
    while (slices-- > 0 && bitsweep_run(solver, NODES_PER_SLICE) == BITSWEEP_PAUSED) {
        /* Feed the watchdog, read the buttons and draw the screen here. */
    }
    if (bitsweep_run(solver, 0) == BITSWEEP_OPTIMAL) {
        return bitsweep_solution(solver, moves, capacity);
    }
    return bitsweep_quick_solution(solver, moves, capacity);
}

/* Solves the puzzle that has been started, and prints its moves by their symbols. */
static int32_t show(const char *title, int slices, const char *symbols) {
    uint8_t moves[128];
    int32_t length = solve(slices, moves, sizeof moves);
    if (length < 0) {
        return length;
    }
    print(title);
    print(": ");
    for (int32_t i = 0; i < length; i++) {
        print((const char[]){symbols[moves[i]], '\0'});
    }
    print(" (");
    print_number(length);
    print(" moves, at least ");
    print_number(bitsweep_lower_bound(solver));
    print(" needed)\n");
    return BITSWEEP_OK;
}

int main(void) {
    int32_t code;
    if ((code = bitsweep_init(solver, sizeof solver, MAX_MOVES)) < 0 ||
        (code = bitsweep_start_flood(solver, 9, 9, board, sizeof board, 0)) < 0 ||
        (code = show("flood in a hurry", 1, "012345")) < 0 ||
        (code = show("flood", 10000, "012345")) < 0 ||
        (code = bitsweep_start_escape(solver, 9, 9, maze, sizeof maze)) < 0 ||
        (code = show("escape", 10000, "ENSW")) < 0) {
        print("error ");
        print_number(code);
        print("\n");
        return 1;
    }
    return 0;
}
