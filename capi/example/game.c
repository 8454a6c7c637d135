/* A game of 12x12 Flood-It from a seed, with par and hints. docs/c.md says how to build it. */

#include <stdalign.h>

#include "bitsweep.h"
#include "console.h"

enum { SIDE = 12, COLORS = 6, SEED = 1, MAX_MOVES = 24, NODES_PER_SLICE = 8 };

static alignas(BITSWEEP_ALIGN) uint8_t solver[10 * 1024];
static uint8_t cells[SIDE * SIDE];

/* Returns the fewest moves that finish the board from where it stands, or a negative number. */
static int32_t moves_needed(void) {
    int32_t status;
    while ((status = bitsweep_run(solver, NODES_PER_SLICE)) == BITSWEEP_PAUSED) {
        /* Feed the watchdog, read the buttons and draw the screen here. */
    }
    return status == BITSWEEP_OPTIMAL ? bitsweep_lower_bound(solver) : BITSWEEP_ERROR_NO_ANSWER;
}

/* Stands in for a player, who wastes the first move and then follows the hints. */
static uint8_t choose(int32_t played) {
    bitsweep_cells(solver, cells, sizeof cells);
    return played == 0 ? cells[0] : (uint8_t)bitsweep_hint(solver);
}

int main(void) {
    int32_t par, played = 0;
    if (bitsweep_generate(SEED, COLORS, cells, sizeof cells) < 0 ||
        bitsweep_init(solver, sizeof solver, MAX_MOVES) < 0 ||
        bitsweep_start_large_flood(solver, SIDE, SIDE, cells, sizeof cells, 0) < 0 ||
        (par = moves_needed()) < 0) {
        print("no game\n");
        return 1;
    }
    print("par ");
    print_number(par);
    print(":");
    for (int32_t best = par; !bitsweep_is_solved(solver);) {
        uint8_t color = choose(played++);
        bitsweep_play(solver, color);
        int32_t needed = moves_needed();
        if (needed < 0) {
            return 1;
        }
        print(" ");
        print_number(color);
        print(played + needed > best ? "?" : "");
        best = played + needed;
    }
    print("\nflooded in ");
    print_number(played);
    print("\n");
    return 0;
}
