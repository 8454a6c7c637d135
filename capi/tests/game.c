/* Tests of large floods, gathering and the game's calls. released.c tests the other functions. */

#include <stdalign.h>
#include <stdbool.h>

#include "../example/console.h"
#include "bitsweep.h"

enum { MAX_MOVES = 40, SIZE = BITSWEEP_LARGE_SIZE(MAX_MOVES), CANARY = 0xA5 };

static alignas(BITSWEEP_ALIGN) uint8_t buffer[SIZE + 64], other[SIZE];
static uint8_t grid[17 * 17], seen[17 * 17], moves[256];
static size_t hint_count;
static int failures;

#define EXPECT(found, expected) \
    do { \
        long value = (long)(found); \
        if (value != (long)(expected)) report(__func__, __LINE__, value); \
    } while (0)

static void report(const char *test, int line, long found) {
    failures++;
    print(test);
    print(", line ");
    print_number(line);
    print(": found ");
    print_number(found);
    print("\n");
}

static uint8_t tile(char symbol) {
    switch (symbol) {
    case '#': return BITSWEEP_TILE_WALL;
    case '.': return BITSWEEP_TILE_FLOOR;
    case 'S': return BITSWEEP_TILE_WALKER;
    case 'E': return BITSWEEP_TILE_EXIT;
    case 'G': return BITSWEEP_TILE_GOAL;
    case 'B': return BITSWEEP_TILE_WALKER_ON_GOAL;
    default: return (uint8_t)(symbol - '0');
    }
}

/* Puts the drawing's tiles or colours in `grid`, and returns how many there are. */
static size_t draw(const char *drawing) {
    size_t count = 0;
    for (; drawing[count]; count++) {
        grid[count] = tile(drawing[count]);
    }
    return count;
}

static int32_t start_gather(size_t width, const char *drawing) {
    size_t count = draw(drawing);
    return bitsweep_start_gather(buffer, width, count / width, grid, count);
}

static int32_t start_large(size_t width, size_t height, size_t start) {
    return bitsweep_start_large_flood(buffer, width, height, grid, width * height, start);
}

/* Whether the position is the first `count` cells of `grid`. */
static bool matches_grid(size_t count) {
    bool same = bitsweep_cells(buffer, seen, sizeof seen) == (int32_t)count;
    for (size_t i = 0; i < count; i++) {
        same = same && seen[i] == grid[i];
    }
    return same;
}

static bool shows(const char *drawing) { return matches_grid(draw(drawing)); }

static int32_t shortest(void *solver) {
    bitsweep_run(solver, UINT32_MAX);
    return bitsweep_solution(solver, moves, sizeof moves);
}

/* Recolours the region of `grid` around `cell`, as a move does. */
static void recolor(int side, int cell, uint8_t from, uint8_t to) {
    if (from == to || cell < 0 || cell >= side * side || grid[cell] != from) {
        return;
    }
    grid[cell] = to;
    recolor(side, cell - side, from, to);
    recolor(side, cell + side, from, to);
    recolor(side, cell % side > 0 ? cell - 1 : -1, from, to);
    recolor(side, cell % side < side - 1 ? cell + 1 : -1, from, to);
}

/* A board of 16x16 whose first `regions - 1` cells are each a region, and whose rest is one more. */
static void draw_regions(int regions) {
    for (int i = 0; i < 256; i++) {
        grid[i] = (uint8_t)(i < regions - 1 ? (i + i / 16) % 2 : 2);
    }
}

static void expect_from_game_calls(void *candidate, int32_t code) {
    EXPECT(bitsweep_play(candidate, 0), code);
    EXPECT(bitsweep_hint(candidate), code);
    EXPECT(bitsweep_is_solved(candidate), code);
    EXPECT(bitsweep_cells(candidate, seen, sizeof seen), code);
    EXPECT(bitsweep_hints(candidate, moves, sizeof moves, &hint_count, 0), code);
    EXPECT(bitsweep_keeps_par(candidate, 0, 0), code);
    EXPECT(bitsweep_is_within(candidate, 0, 0), code);
    EXPECT(bitsweep_go_back(candidate, moves, 0), code);
}

static void expect_from_all(void *candidate, int32_t code) {
    EXPECT(bitsweep_start_large_flood(candidate, 1, 1, grid, 1, 0), code);
    EXPECT(bitsweep_start_gather(candidate, 1, 1, grid, 1), code);
    expect_from_game_calls(candidate, code);
}

static void bad_buffers_and_null_pointers_are_refused(void) {
    expect_from_game_calls(buffer, BITSWEEP_ERROR_NO_PUZZLE);
    expect_from_all(NULL, BITSWEEP_ERROR_NULL);
    expect_from_all(buffer + 8, BITSWEEP_ERROR_MISALIGNED);
    expect_from_all(buffer + 16, BITSWEEP_ERROR_UNINITIALIZED);
    EXPECT(bitsweep_start_large_flood(buffer, 1, 1, NULL, 1, 0), BITSWEEP_ERROR_NULL);
    EXPECT(bitsweep_start_gather(buffer, 1, 1, NULL, 1), BITSWEEP_ERROR_NULL);
    EXPECT(bitsweep_cells(buffer, NULL, 0), BITSWEEP_ERROR_NULL);
    EXPECT(bitsweep_generate(1, 6, NULL, 0), BITSWEEP_ERROR_NULL);
    EXPECT(bitsweep_hints(buffer, NULL, 0, &hint_count, 0), BITSWEEP_ERROR_NULL);
    EXPECT(bitsweep_hints(buffer, moves, sizeof moves, NULL, 0), BITSWEEP_ERROR_NULL);
    EXPECT(bitsweep_go_back(buffer, NULL, 1), BITSWEEP_ERROR_NULL);
}

static void refusals_keep_the_game(void) {
    EXPECT(bitsweep_init(buffer, BITSWEEP_MIN_SIZE(8), 8), BITSWEEP_OK);
    EXPECT(start_gather(3, "S.G"), BITSWEEP_OK);
    EXPECT(bitsweep_play(buffer, 4), BITSWEEP_ERROR_MOVE);
    EXPECT(bitsweep_keeps_par(buffer, 4, UINT32_MAX), BITSWEEP_ERROR_MOVE);
    EXPECT(bitsweep_go_back(buffer, (const uint8_t[]){BITSWEEP_EAST, 4}, 2), BITSWEEP_ERROR_MOVE);
    hint_count = 3;
    EXPECT(bitsweep_hints(buffer, moves, 3, &hint_count, UINT32_MAX), BITSWEEP_ERROR_TOO_SHORT);
    EXPECT(hint_count, 0);
    EXPECT(bitsweep_run(buffer, 0), BITSWEEP_PAUSED);
    EXPECT(start_gather(3, "S.E"), BITSWEEP_ERROR_TILE);
    EXPECT(start_gather(3, "S.7"), BITSWEEP_ERROR_TILE);
    EXPECT(bitsweep_start_escape(buffer, 3, 1, grid, draw("EBS")), BITSWEEP_ERROR_TILE);
    draw_regions(256);
    EXPECT(start_large(16, 16, 0), BITSWEEP_ERROR_TOO_SHORT);
    EXPECT(start_large(257, 1, 0), BITSWEEP_ERROR_TOO_LARGE);
    EXPECT(start_large(0, 16, 0), BITSWEEP_ERROR_DIMENSIONS);
    EXPECT(start_large(16, 16, 256), BITSWEEP_ERROR_START_OUTSIDE);
    bitsweep_generate(1, 17, grid, 256);
    EXPECT(start_large(16, 16, 0), BITSWEEP_ERROR_TOO_MANY_COLORS);
    bitsweep_generate(1, 1, grid, 256);
    EXPECT(bitsweep_start_gather(buffer, 43, 3, grid, 129), BITSWEEP_ERROR_TOO_LARGE);
    EXPECT(shows("S.G"), true);
    EXPECT(shortest(buffer), 2);
}

static void the_large_size_takes_any_number_of_regions(void) {
    static const int counts[] = {1, 128, 129, 192, 193, 256};
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        draw_regions(counts[i]);
        EXPECT(start_large(16, 16, 0), BITSWEEP_OK);
        EXPECT(matches_grid(256), true);
        EXPECT(shortest(buffer) >= 0, true);
    }
    /* The last cell is 30 steps from the first, and a move gains one. */
    EXPECT(shortest(buffer), 30);
    EXPECT(bitsweep_init(buffer, BITSWEEP_LARGE_BASE_SIZE, 0), BITSWEEP_OK);
    bitsweep_generate(1, 16, grid, 256);
    EXPECT(start_large(256, 1, 255), BITSWEEP_OK);
}

static void fewer_regions_fit_the_smaller_sizes_of_the_manual(void) {
    EXPECT(bitsweep_init(buffer, 4096, 0), BITSWEEP_OK);
    draw_regions(128);
    EXPECT(start_large(16, 16, 0), BITSWEEP_OK);
    draw_regions(129);
    EXPECT(start_large(16, 16, 0), BITSWEEP_ERROR_TOO_SHORT);
    EXPECT(bitsweep_init(buffer, 7168, 0), BITSWEEP_OK);
    draw_regions(192);
    EXPECT(start_large(16, 16, 0), BITSWEEP_OK);
}

static void a_large_flood_stays_within_any_size(void) {
    int taken = 0;
    for (size_t size = SIZE; size >= BITSWEEP_MIN_SIZE(8); size -= 97) {
        for (size_t i = size; i < size + 64; i++) {
            buffer[i] = CANARY;
        }
        EXPECT(bitsweep_init(buffer, size, 8), BITSWEEP_OK);
        bitsweep_generate(size, (uint8_t)(3 + size % 10), grid, 256);
        taken += start_large(16, 16, 0) == BITSWEEP_OK;
        bitsweep_run(buffer, 20);
        for (size_t i = size; i < size + 64; i++) {
            EXPECT(buffer[i], CANARY);
        }
    }
    EXPECT(taken > 50, true);
}

static void a_seed_gives_the_board_of_the_command(void) {
    EXPECT(bitsweep_generate(1, 6, seen, 16), BITSWEEP_OK);
    for (size_t i = 0, count = draw("2504143111350442"); i < count; i++) {
        EXPECT(seen[i], grid[i]);
    }
}

/* Plays by hints, with a poor move now and then, beside a search that starts anew each time. */
static void expect_whole_game(int side, uint8_t colors) {
    size_t width = (size_t)side, count = width * width;
    bitsweep_generate(count, colors, grid, count);
    EXPECT((count > 128 ? bitsweep_start_large_flood : bitsweep_start_flood)(buffer, width, width, grid, count, 0),
           BITSWEEP_OK);
    EXPECT(bitsweep_hint(buffer), BITSWEEP_ERROR_NO_ANSWER);
    for (int turn = 0; turn < 2 * MAX_MOVES && !bitsweep_is_solved(buffer); turn++) {
        EXPECT(bitsweep_init(other, SIZE, MAX_MOVES), BITSWEEP_OK);
        EXPECT(bitsweep_start_large_flood(other, width, width, grid, count, 0), BITSWEEP_OK);
        int32_t needed = shortest(other);
        EXPECT(shortest(buffer), needed);
        EXPECT(bitsweep_hint(buffer), moves[0]);
        bool hinted = turn % 4 != 1;
        uint8_t color = hinted ? moves[0] : (uint8_t)(turn % colors);
        EXPECT(bitsweep_play(buffer, color) > 0, true);
        recolor(side, 0, grid[0], color);
        EXPECT(matches_grid(count), true);
        if (hinted) {
            EXPECT(shortest(buffer), needed - 1);
        }
    }
    EXPECT(bitsweep_is_solved(buffer), 1);
    EXPECT(shortest(buffer), 0);
    EXPECT(bitsweep_hint(buffer), BITSWEEP_ERROR_NO_ANSWER);
}

static void hints_stay_right_through_a_game_of_each_size(void) {
    expect_whole_game(8, 6);
    expect_whole_game(11, 6);
    expect_whole_game(12, 6);
    expect_whole_game(16, 5);
}

static void walkers_are_read_back_as_they_leave(void) {
    EXPECT(bitsweep_start_escape(buffer, 4, 3, grid, draw("1111" "1000" "1111")), BITSWEEP_OK);
    EXPECT(shows("####" "#SSE" "####"), true);
    EXPECT(bitsweep_play(buffer, BITSWEEP_WEST) > 0, true);
    EXPECT(shows("####" "#S.E" "####"), true);
    EXPECT(shortest(buffer), 2);
    EXPECT(bitsweep_hint(buffer), BITSWEEP_EAST);
    seen[5] = CANARY;
    EXPECT(bitsweep_cells(buffer, seen, 5), BITSWEEP_ERROR_TOO_SHORT);
    EXPECT(seen[5], CANARY);
}

static void walkers_meet_on_any_cell(void) {
    EXPECT(start_gather(3, "000" "010" "000"), BITSWEEP_OK);
    EXPECT(shortest(buffer), 6);
    int32_t length = bitsweep_quick_solution(buffer, moves, sizeof moves);
    for (int32_t i = 0; i < length; i++) {
        EXPECT(bitsweep_is_solved(buffer), 0);
        bitsweep_play(buffer, moves[i]);
    }
    EXPECT(bitsweep_is_solved(buffer), 1);
    /* In an open room, the corners must be pressed together along both sides. */
    bitsweep_generate(1, 1, grid, 81);
    EXPECT(bitsweep_start_gather(buffer, 9, 9, grid, 81), BITSWEEP_OK);
    EXPECT(shortest(buffer), 16);
}

static void a_walker_steps_off_a_goal_again(void) {
    EXPECT(start_gather(4, "SG.B"), BITSWEEP_OK);
    EXPECT(shortest(buffer), 1);
    EXPECT(bitsweep_play(buffer, BITSWEEP_EAST), BITSWEEP_OPTIMAL);
    EXPECT(shows(".B.B"), true);
    bitsweep_play(buffer, BITSWEEP_WEST);
    EXPECT(shows("SGSG"), true);
    EXPECT(bitsweep_is_solved(buffer), 0);
    EXPECT(shortest(buffer), 1);
}

static void walkers_that_cannot_gather_get_no_solution(void) {
    EXPECT(start_gather(4, "S.#S"), BITSWEEP_OK);
    EXPECT(bitsweep_run(buffer, 0), BITSWEEP_UNSOLVABLE);
    EXPECT(bitsweep_sealed_walker(buffer), 3);
    hint_count = 1;
    EXPECT(bitsweep_hints(buffer, moves, 4, &hint_count, UINT32_MAX), BITSWEEP_UNSOLVABLE);
    EXPECT(hint_count, 0);
    EXPECT(bitsweep_keeps_par(buffer, BITSWEEP_EAST, UINT32_MAX), BITSWEEP_UNSOLVABLE);
    EXPECT(bitsweep_is_within(buffer, SIZE_MAX, UINT32_MAX), BITSWEEP_NO);
    EXPECT(start_gather(5, "B.#SG"), BITSWEEP_OK);
    EXPECT(bitsweep_run(buffer, UINT32_MAX), BITSWEEP_OUT_OF_DEPTH);
    EXPECT(bitsweep_is_within(buffer, MAX_MOVES, UINT32_MAX), BITSWEEP_NO);
    EXPECT(bitsweep_is_within(buffer, SIZE_MAX, UINT32_MAX), BITSWEEP_OUT_OF_DEPTH);
    EXPECT(bitsweep_sealed_walker(buffer), BITSWEEP_ERROR_NO_ANSWER);
    EXPECT(bitsweep_quick_solution(buffer, moves, sizeof moves), BITSWEEP_ERROR_NO_ANSWER);
}

/* A puzzle in `grid`, with what it takes to start it again. */
struct game {
    enum { FLOOD, LARGE_FLOOD, ESCAPE, GATHER } kind;
    size_t width, height;
    uint8_t move_count;
};

static int32_t start_game(void *solver, struct game game) {
    size_t width = game.width, height = game.height, count = width * height;
    switch (game.kind) {
    case FLOOD: return bitsweep_start_flood(solver, width, height, grid, count, 0);
    case LARGE_FLOOD: return bitsweep_start_large_flood(solver, width, height, grid, count, 0);
    case ESCAPE: return bitsweep_start_escape(solver, width, height, grid, count);
    default: return bitsweep_start_gather(solver, width, height, grid, count);
    }
}

/* The moves needed after `count` of those `played`, by a search that starts anew in `other`. */
static int32_t needed_after(struct game game, const uint8_t *played, size_t count) {
    EXPECT(bitsweep_init(other, SIZE, MAX_MOVES), BITSWEEP_OK);
    EXPECT(start_game(other, game), BITSWEEP_OK);
    for (size_t i = 0; i < count; i++) {
        bitsweep_play(other, played[i]);
    }
    return shortest(other);
}

/* Repeats a call with a budget until it has an answer. */
#define FINISH(result, call) while (((result) = (call)) == BITSWEEP_PAUSED)

/* Asks every question of the position after `count` moves, a few nodes at a time. */
static void expect_answers(struct game game, uint8_t *played, size_t count) {
    int32_t result, needed = needed_after(game, played, count);
    uint8_t hints[16];
    FINISH(result, bitsweep_is_within(buffer, (size_t)needed, 3)) {}
    EXPECT(result, BITSWEEP_YES);
    FINISH(result, bitsweep_is_within(buffer, (size_t)needed - 1, 3)) {}
    EXPECT(result, BITSWEEP_NO);
    FINISH(result, bitsweep_keeps_par(buffer, 1, 3)) {}
    FINISH(result, bitsweep_hints(buffer, hints, game.move_count, &hint_count, 3)) {
        EXPECT(hint_count, 0);
    }
    EXPECT(result, BITSWEEP_OPTIMAL);
    for (uint8_t next = 0; next < game.move_count; next++) {
        played[count] = next;
        bool is_hint = needed_after(game, played, count + 1) == needed - 1;
        int listed = 0;
        for (size_t i = 0; i < hint_count; i++) {
            listed += hints[i] == next;
        }
        EXPECT(listed, is_hint);
        EXPECT(bitsweep_keeps_par(buffer, next, 0), is_hint ? BITSWEEP_YES : BITSWEEP_NO);
    }
    EXPECT(shortest(buffer), needed);
}

/* Plays three moves, and goes back by two and then to the start. */
static void expect_answers_there_and_back(struct game game) {
    uint8_t played[3] = {0}, start[256];
    EXPECT(start_game(buffer, game), BITSWEEP_OK);
    size_t count = (size_t)bitsweep_cells(buffer, start, sizeof start);
    EXPECT(bitsweep_hints(buffer, moves, sizeof moves, &hint_count, 1), BITSWEEP_PAUSED);
    for (size_t turn = 0; turn < 3; turn++) {
        expect_answers(game, played, turn);
        played[turn] = turn == 1 ? 2 : (uint8_t)bitsweep_hint(buffer);
        bitsweep_play(buffer, played[turn]);
    }
    EXPECT(bitsweep_go_back(buffer, played, 1) > 0, true);
    expect_answers(game, played, 1);
    EXPECT(bitsweep_go_back(buffer, NULL, 0) > 0, true);
    EXPECT(bitsweep_cells(buffer, seen, sizeof seen), count);
    for (size_t i = 0; i < count; i++) {
        EXPECT(seen[i], start[i]);
    }
    EXPECT(shortest(buffer), needed_after(game, played, 0));
}

static void every_solver_judges_moves_as_new_searches_do(void) {
    for (size_t side = 8; side <= 10; side += 2) {
        bitsweep_generate(side, 6, grid, side * side);
        expect_answers_there_and_back((struct game){FLOOD, side, side, 6});
    }
    for (int regions = 100; regions <= 220; regions += 60) {
        draw_regions(regions);
        expect_answers_there_and_back((struct game){LARGE_FLOOD, 16, 16, 3});
    }
    /* A room with one pillar. Its last cell is an exit, and then a goal. */
    for (size_t width = 5; width <= 13; width += 8) {
        for (size_t i = 0; i < width * 6; i++) {
            grid[i] = i == width + 2 ? BITSWEEP_TILE_WALL : i % 7 ? BITSWEEP_TILE_FLOOR : BITSWEEP_TILE_WALKER;
        }
        grid[width * 6 - 1] = BITSWEEP_TILE_EXIT;
        expect_answers_there_and_back((struct game){ESCAPE, width, 6, 4});
        grid[width * 6 - 1] = BITSWEEP_TILE_GOAL;
        expect_answers_there_and_back((struct game){GATHER, width, 6, 4});
    }
}

int main(void) {
    static void (*const tests[])(void) = {
        bad_buffers_and_null_pointers_are_refused,
        refusals_keep_the_game,
        the_large_size_takes_any_number_of_regions,
        fewer_regions_fit_the_smaller_sizes_of_the_manual,
        a_large_flood_stays_within_any_size,
        a_seed_gives_the_board_of_the_command,
        hints_stay_right_through_a_game_of_each_size,
        walkers_are_read_back_as_they_leave,
        walkers_meet_on_any_cell,
        a_walker_steps_off_a_goal_again,
        walkers_that_cannot_gather_get_no_solution,
        every_solver_judges_moves_as_new_searches_do,
    };
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        EXPECT(bitsweep_init(buffer, SIZE, MAX_MOVES), BITSWEEP_OK);
        tests[i]();
    }
    print(failures ? "failed\n" : "passed\n");
    return failures > 0;
}
