/* Tests of the C functions and of every code that they return, for the host and the Cortex-M4. */

#include <stdalign.h>
#include <stdbool.h>

#include "../example/console.h"
#include "bitsweep.h"

enum { MAX_MOVES = 40, SIZE = BITSWEEP_MIN_SIZE(MAX_MOVES), CANARY = 0xA5 };

static alignas(BITSWEEP_ALIGN) uint8_t buffer[SIZE + 64], other[SIZE];
static uint8_t grid[33 * 33], moves[256];
static int failures;

#define EXPECT(found, expected) expect(__func__, __LINE__, (long)(found), (long)(expected))

static void expect(const char *test, int line, long found, long expected) {
    if (found != expected) {
        failures++;
        print(test);
        print(", line ");
        print_number(line);
        print(": found ");
        print_number(found);
        print(", expected ");
        print_number(expected);
        print("\n");
    }
}

static void fill(uint8_t *bytes, size_t count, uint8_t value) {
    while (count > 0) {
        bytes[--count] = value;
    }
}

/* Puts the values of the digits in `grid`, and returns how many there are. */
static size_t read_grid(const char *digits) {
    size_t count = 0;
    for (; digits[count]; count++) {
        grid[count] = (uint8_t)(digits[count] - '0');
    }
    return count;
}

static int32_t start_flood(size_t width, const char *digits, size_t start) {
    size_t count = read_grid(digits);
    return bitsweep_start_flood(buffer, width, count / width, grid, count, start);
}

static int32_t start_escape(size_t width, const char *digits) {
    size_t count = read_grid(digits);
    return bitsweep_start_escape(buffer, width, count / width, grid, count);
}

/* Whether the search ends with this solution, written as digits or as initials of directions. */
static bool solves_as(const char *expected) {
    bitsweep_run(buffer, UINT32_MAX);
    int32_t length = bitsweep_solution(buffer, moves, sizeof moves);
    for (int32_t i = 0; i < length; i++) {
        int initial = moves[i] == BITSWEEP_EAST    ? 'e'
                      : moves[i] == BITSWEEP_NORTH ? 'n'
                      : moves[i] == BITSWEEP_SOUTH ? 's'
                      : moves[i] == BITSWEEP_WEST  ? 'w'
                                                   : '?';
        if (expected[i] != initial && expected[i] != '0' + moves[i]) {
            return false;
        }
    }
    return length >= 0 && !expected[length];
}

/* Whether the moves flood the square board in `grid` from its top left corner. */
static bool floods(int side, int32_t length) {
    bool held[81] = {true};
    int count = 1;
    for (int32_t turn = -1; turn < length; turn++) {
        for (int before = 0; before != count;) {
            before = count;
            for (int i = 0; i < side * side; i++) {
                bool beside = (i % side > 0 && held[i - 1]) || (i >= side && held[i - side]) ||
                              (i % side < side - 1 && held[i + 1]) ||
                              (i < side * (side - 1) && held[i + side]);
                if (beside && !held[i] && grid[i] == (turn < 0 ? grid[0] : moves[turn])) {
                    held[i] = true;
                    count++;
                }
            }
        }
    }
    return count == side * side;
}

static const char BOARD_8[] = "0504543351000551333140251255532302132301142310201201324245233150";
static const char BOARD_9[] =
    "130315054114500245415254005311440525444502042313145034203011322025204003433251450";
static const char MAZE_9[] =
    "111111111100000001110100111110010011001001001100100101110111001100000011111111111";
static const char MAZE_9_ANSWER[] = "wnwnewnwnweeseessesesswsewwwwnnwnw";

static void expect_from_queries(void *candidate, int32_t code) {
    EXPECT(bitsweep_run(candidate, 1), code);
    EXPECT(bitsweep_lower_bound(candidate), code);
    EXPECT(bitsweep_solution(candidate, moves, sizeof moves), code);
    EXPECT(bitsweep_quick_solution(candidate, moves, sizeof moves), code);
    EXPECT(bitsweep_sealed_walker(candidate), code);
}

static void expect_from_all_but_init(void *candidate, int32_t code) {
    EXPECT(bitsweep_start_flood(candidate, 1, 1, grid, 1, 0), code);
    EXPECT(bitsweep_start_escape(candidate, 1, 1, grid, 1), code);
    expect_from_queries(candidate, code);
}

static void null_pointers_are_refused(void) {
    EXPECT(bitsweep_init(NULL, SIZE, MAX_MOVES), BITSWEEP_ERROR_NULL);
    expect_from_all_but_init(NULL, BITSWEEP_ERROR_NULL);
    EXPECT(bitsweep_start_flood(buffer, 1, 1, NULL, 1, 0), BITSWEEP_ERROR_NULL);
    EXPECT(bitsweep_start_escape(buffer, 1, 1, NULL, 1), BITSWEEP_ERROR_NULL);
    EXPECT(bitsweep_solution(buffer, NULL, 0), BITSWEEP_ERROR_NULL);
    EXPECT(bitsweep_quick_solution(buffer, NULL, 0), BITSWEEP_ERROR_NULL);
}

static void misaligned_buffers_are_refused(void) {
    for (int offset = 1; offset < BITSWEEP_ALIGN; offset++) {
        EXPECT(bitsweep_init(buffer + offset, SIZE, MAX_MOVES), BITSWEEP_ERROR_MISALIGNED);
        expect_from_all_but_init(buffer + offset, BITSWEEP_ERROR_MISALIGNED);
    }
}

static void short_buffers_are_refused(void) {
    EXPECT(bitsweep_init(buffer, 0, 0), BITSWEEP_ERROR_TOO_SHORT);
    EXPECT(bitsweep_init(buffer, BITSWEEP_BASE_SIZE - 1, 0), BITSWEEP_ERROR_TOO_SHORT);
    EXPECT(bitsweep_init(buffer, SIZE - 1, MAX_MOVES), BITSWEEP_ERROR_TOO_SHORT);
    EXPECT(bitsweep_init(buffer, SIZE, SIZE_MAX), BITSWEEP_ERROR_TOO_SHORT);
    EXPECT(bitsweep_init(buffer, SIZE, SIZE_MAX / BITSWEEP_MOVE_SIZE + 1), BITSWEEP_ERROR_TOO_SHORT);
}

static void uninitialized_and_moved_buffers_are_refused(void) {
    for (int byte = 0; byte < 256; byte++) {
        fill(other, 64, (uint8_t)byte);
        expect_from_all_but_init(other, BITSWEEP_ERROR_UNINITIALIZED);
    }
    for (size_t i = 0; i < SIZE; i++) {
        other[i] = buffer[i];
    }
    expect_from_all_but_init(other, BITSWEEP_ERROR_UNINITIALIZED);
}

static void init_leaves_no_puzzle(void) {
    expect_from_queries(buffer, BITSWEEP_ERROR_NO_PUZZLE);
    EXPECT(start_flood(3, "012", 0), BITSWEEP_OK);
    EXPECT(bitsweep_init(buffer, SIZE, MAX_MOVES), BITSWEEP_OK);
    expect_from_queries(buffer, BITSWEEP_ERROR_NO_PUZZLE);
}

static void expect_from_starts(size_t width, size_t height, size_t count, int32_t code) {
    fill(grid, sizeof grid, BITSWEEP_TILE_WALKER);
    EXPECT(bitsweep_start_flood(buffer, width, height, grid, count, 0), code);
    EXPECT(bitsweep_start_escape(buffer, width, height, grid, count), code);
}

static void bad_puzzles_are_refused_and_keep_the_search(void) {
    EXPECT(start_escape(9, MAZE_9), BITSWEEP_OK);
    EXPECT(bitsweep_run(buffer, 10), BITSWEEP_PAUSED);
    expect_from_starts(0, 3, 0, BITSWEEP_ERROR_DIMENSIONS);
    expect_from_starts(3, 0, 0, BITSWEEP_ERROR_DIMENSIONS);
    expect_from_starts(3, 3, 8, BITSWEEP_ERROR_DIMENSIONS);
    expect_from_starts(3, 3, 10, BITSWEEP_ERROR_DIMENSIONS);
    expect_from_starts(SIZE_MAX / 2 + 2, 2, 2, BITSWEEP_ERROR_DIMENSIONS);
    expect_from_starts(43, 3, 129, BITSWEEP_ERROR_TOO_LARGE);
    expect_from_starts(33, 33, 33 * 33, BITSWEEP_ERROR_TOO_LARGE);
    EXPECT(start_flood(17, "0123456789:;<=>?@", 0), BITSWEEP_ERROR_TOO_MANY_COLORS);
    EXPECT(start_flood(2, "0110", 4), BITSWEEP_ERROR_START_OUTSIDE);
    EXPECT(start_flood(2, "0110", SIZE_MAX), BITSWEEP_ERROR_START_OUTSIDE);
    EXPECT(start_escape(2, "0115"), BITSWEEP_ERROR_TILE);
    EXPECT(solves_as(MAZE_9_ANSWER), true);
}

static void the_stated_limits_fit(void) {
    for (size_t width = 1; width <= 128; width *= 2) {
        expect_from_starts(width, 128 / width, 128, BITSWEEP_OK);
    }
    EXPECT(start_flood(16, "0123456789:;<=>?", 0), BITSWEEP_OK);
    EXPECT(solves_as("123456789:;<=>?"), true);
}

static void expect_stepped_flood(int side, const char *digits, int32_t shortest) {
    EXPECT(start_flood((size_t)side, digits, 0), BITSWEEP_OK);
    int32_t proven = 0;
    for (uint32_t budget = 0; bitsweep_run(buffer, budget) == BITSWEEP_PAUSED; budget = 1) {
        int32_t bound = bitsweep_lower_bound(buffer);
        EXPECT(proven <= bound && bound <= shortest, true);
        proven = bound;
        EXPECT(bitsweep_solution(buffer, moves, sizeof moves), BITSWEEP_ERROR_NO_ANSWER);
        EXPECT(floods(side, bitsweep_quick_solution(buffer, moves, sizeof moves)), true);
    }
    EXPECT(proven > 0, true);
    EXPECT(bitsweep_run(buffer, 0), BITSWEEP_OPTIMAL);
    EXPECT(bitsweep_lower_bound(buffer), shortest);
    EXPECT(bitsweep_solution(buffer, moves, sizeof moves), shortest);
    EXPECT(floods(side, shortest), true);
}

static void a_paused_flood_has_a_bound_and_a_quick_solution(void) {
    expect_stepped_flood(8, BOARD_8, 13);
    expect_stepped_flood(9, BOARD_9, 12);
}

static void a_flood_starts_at_any_cell(void) {
    EXPECT(start_flood(3, "212" "101" "212", 4), BITSWEEP_OK);
    EXPECT(solves_as("12"), true);
    EXPECT(start_flood(3, "321" "210", 5), BITSWEEP_OK);
    EXPECT(solves_as("123"), true);
    EXPECT(start_flood(1, "7", 0), BITSWEEP_OK);
    EXPECT(solves_as(""), true);
}

static void walkers_and_exits_may_be_anywhere(void) {
    fill(grid, 81, BITSWEEP_TILE_FLOOR);
    grid[0] = BITSWEEP_TILE_WALKER;
    grid[1] = BITSWEEP_TILE_WALL;
    grid[4 * 9 + 3] = BITSWEEP_TILE_EXIT;
    EXPECT(bitsweep_start_escape(buffer, 9, 9, grid, 81), BITSWEEP_OK);
    EXPECT(bitsweep_quick_solution(buffer, moves, sizeof moves) >= 7, true);
    EXPECT(solves_as("seeesss"), true);
    grid[9] = BITSWEEP_TILE_OPEN;
    EXPECT(bitsweep_start_escape(buffer, 9, 9, grid, 81), BITSWEEP_OK);
    EXPECT(solves_as("s"), true);
}

static void a_sealed_walker_is_reported_with_its_cell(void) {
    EXPECT(start_escape(5, "11111" "00101" "11111"), BITSWEEP_OK);
    EXPECT(bitsweep_run(buffer, 0), BITSWEEP_UNSOLVABLE);
    EXPECT(bitsweep_sealed_walker(buffer), 8);
    EXPECT(bitsweep_solution(buffer, moves, sizeof moves), BITSWEEP_ERROR_NO_ANSWER);
    EXPECT(bitsweep_quick_solution(buffer, moves, sizeof moves), BITSWEEP_ERROR_NO_ANSWER);
    EXPECT(start_escape(9, MAZE_9), BITSWEEP_OK);
    EXPECT(bitsweep_sealed_walker(buffer), BITSWEEP_ERROR_NO_ANSWER);
    EXPECT(start_flood(3, "012", 0), BITSWEEP_OK);
    EXPECT(bitsweep_sealed_walker(buffer), BITSWEEP_ERROR_NO_ANSWER);
}

static void max_moves_is_the_longest_escape_found(void) {
    EXPECT(bitsweep_init(buffer, SIZE, 3), BITSWEEP_OK);
    EXPECT(start_escape(4, "3224"), BITSWEEP_OK);
    EXPECT(solves_as("eee"), true);
    EXPECT(start_escape(5, "32224"), BITSWEEP_OK);
    EXPECT(bitsweep_run(buffer, UINT32_MAX), BITSWEEP_OUT_OF_DEPTH);
    EXPECT(bitsweep_lower_bound(buffer), 4);
    EXPECT(bitsweep_solution(buffer, moves, sizeof moves), BITSWEEP_ERROR_NO_ANSWER);
    EXPECT(bitsweep_quick_solution(buffer, moves, sizeof moves), 4);
}

static void a_short_array_gets_the_first_moves(void) {
    EXPECT(start_flood(4, "0123", 0), BITSWEEP_OK);
    EXPECT(bitsweep_run(buffer, UINT32_MAX), BITSWEEP_OPTIMAL);
    for (int quick = 0; quick < 2; quick++) {
        int32_t (*get)(const void *, uint8_t *, size_t) =
            quick ? bitsweep_quick_solution : bitsweep_solution;
        fill(moves, 4, CANARY);
        EXPECT(get(buffer, moves, 2), BITSWEEP_ERROR_TOO_SHORT);
        EXPECT(moves[0] == 1 && moves[1] == 2 && moves[2] == CANARY, true);
        EXPECT(get(buffer, moves, 3), 3);
        EXPECT(moves[3], CANARY);
    }
}

static void nothing_is_written_past_the_size(void) {
    for (size_t max_moves = 0; max_moves <= MAX_MOVES; max_moves += 5) {
        size_t size = BITSWEEP_MIN_SIZE(max_moves) + max_moves % 8;
        fill(buffer, sizeof buffer, CANARY);
        EXPECT(bitsweep_init(buffer, size, max_moves), BITSWEEP_OK);
        EXPECT(start_flood(9, BOARD_9, 0), BITSWEEP_OK);
        EXPECT(bitsweep_run(buffer, 1000) > 0, true);
        EXPECT(start_escape(9, MAZE_9), BITSWEEP_OK);
        EXPECT(bitsweep_run(buffer, 1000) > 0, true);
        for (; size < sizeof buffer; size++) {
            EXPECT(buffer[size], CANARY);
        }
    }
}

static void two_buffers_are_independent(void) {
    EXPECT(bitsweep_init(other, SIZE, MAX_MOVES), BITSWEEP_OK);
    EXPECT(bitsweep_start_flood(other, 8, 8, grid, read_grid(BOARD_8), 0), BITSWEEP_OK);
    EXPECT(start_escape(9, MAZE_9), BITSWEEP_OK);
    while (bitsweep_run(other, 1) == BITSWEEP_PAUSED) {
        bitsweep_run(buffer, 1);
    }
    EXPECT(bitsweep_solution(other, moves, sizeof moves), 13);
    EXPECT(solves_as(MAZE_9_ANSWER), true);
}

int main(void) {
    static void (*const tests[])(void) = {
        null_pointers_are_refused,
        misaligned_buffers_are_refused,
        short_buffers_are_refused,
        uninitialized_and_moved_buffers_are_refused,
        init_leaves_no_puzzle,
        bad_puzzles_are_refused_and_keep_the_search,
        the_stated_limits_fit,
        a_paused_flood_has_a_bound_and_a_quick_solution,
        a_flood_starts_at_any_cell,
        walkers_and_exits_may_be_anywhere,
        a_sealed_walker_is_reported_with_its_cell,
        max_moves_is_the_longest_escape_found,
        a_short_array_gets_the_first_moves,
        nothing_is_written_past_the_size,
        two_buffers_are_independent,
    };
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        fill(buffer, sizeof buffer, CANARY);
        EXPECT(bitsweep_init(buffer, SIZE, MAX_MOVES), BITSWEEP_OK);
        tests[i]();
    }
    print(failures ? "failed\n" : "passed\n");
    return failures > 0;
}
