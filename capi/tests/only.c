/*
 * Offers a puzzle for each solver to a library that was built with BITSWEEP_ONLY. It prints the names
 * of those whose puzzles were solved, and fails unless the others were refused as left out.
 */

#include <stdalign.h>
#include <stdbool.h>

#include "../example/console.h"
#include "bitsweep.h"

enum { MAX_MOVES = 32 };

static alignas(BITSWEEP_ALIGN) uint8_t buffer[BITSWEEP_LARGE_SIZE(MAX_MOVES)];
static uint8_t cells[256], moves[MAX_MOVES + 2];
static bool failed;

/* A chequerboard, on which each move gains one step toward the far corner. */
static const uint8_t *chequered(size_t width) {
    for (size_t i = 0; i < sizeof cells; i++) {
        cells[i] = (uint8_t)((i % width + i / width) % 2);
    }
    return cells;
}

/* An open room, with one walker in the first corner and `target` in the last. */
static const uint8_t *room(size_t count, uint8_t target) {
    for (size_t i = 0; i < count; i++) {
        cells[i] = i == 0 ? BITSWEEP_TILE_WALKER : i + 1 == count ? target : BITSWEEP_TILE_FLOOR;
    }
    return cells;
}

/* The length of the solution, if the calls that reach the solver in the other way agree with it. */
static int32_t shortest(void) {
    bitsweep_run(buffer, UINT32_MAX);
    int32_t length = bitsweep_solution(buffer, moves, sizeof moves);
    return length < 0 || bitsweep_keeps_par(buffer, moves[0], UINT32_MAX) == BITSWEEP_YES ? length : 0;
}

static void expect(const char *name, int32_t started, size_t length) {
    static int32_t last_answer = BITSWEEP_ERROR_NO_PUZZLE;
    if (started == BITSWEEP_OK) {
        last_answer = (int32_t)length;
        print(name);
        print(" ");
    }
    /* A refusal keeps the earlier puzzle. */
    if ((started != BITSWEEP_OK && started != BITSWEEP_ERROR_LEFT_OUT) || shortest() != last_answer) {
        failed = true;
        print("wrong ");
    }
}

static void flood(const char *name, size_t w, size_t h) {
    expect(name, bitsweep_start_flood(buffer, w, h, chequered(w), w * h, 0), w + h - 2);
}

static void large_flood(const char *name, size_t w, size_t h) {
    expect(name, bitsweep_start_large_flood(buffer, w, h, chequered(w), w * h, 0), w + h - 2);
}

static void escape(const char *name, size_t w, size_t h) {
    expect(name, bitsweep_start_escape(buffer, w, h, room(w * h, BITSWEEP_TILE_EXIT), w * h), w + h - 2);
}

static void gather(const char *name, size_t w, size_t h) {
    expect(name, bitsweep_start_gather(buffer, w, h, room(w * h, BITSWEEP_TILE_GOAL), w * h), w + h - 2);
}

int main(void) {
    bitsweep_init(buffer, sizeof buffer, MAX_MOVES);
    flood("flood64", 8, 8);
    flood("flood128", 16, 8);
    large_flood("large_flood128", 16, 8);
    large_flood("large_flood192", 16, 12);
    large_flood("large_flood256", 16, 16);
    escape("escape64", 8, 8);
    escape("escape128", 16, 8);
    gather("gather64", 8, 8);
    gather("gather128", 16, 8);
    return failed;
}
