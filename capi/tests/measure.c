/*
 * Solves the puzzles of a file of the Rust harness on QEMU's Cortex-M4, checks each length, and prints
 * the mean instructions and the peak stack. .ci/capi-figures defines:
 *
 *     CASES             the file, as a string
 *     MAX_MOVES, SIZE   the buffer
 *     START             the call that starts `count` `cells` of that `side`
 *     ASKS              if the program is to link the calls of a game too
 *
 * With no START the program links nothing of the library, which shows what the rest takes.
 */

#include <stdalign.h>

#include "../example/console.h"
#include "bitsweep.h"

/* The timer counts down at 25 MHz, and with `-icount shift=8` an instruction takes 256 ns. */
#define TIMER ((volatile uint32_t *)0x40000000)
enum { CONTROL, VALUE, RELOAD, TICKS_PER_10_INSTRUCTIONS = 64, PAINT = 0x5AFEC0DE };

__asm__(".section .rodata.cases\ncases: .incbin \"" CASES "\"\n.byte 0\n.text");
extern const char cases[];
extern uint32_t bss_end[];

static alignas(BITSWEEP_ALIGN) uint8_t buffer[SIZE];
static uint8_t cells[256], moves[256];
static uint64_t ticks;
static uint32_t last_reading;

/* The timer wraps, so long work calls this now and then. */
static void poll(void) {
    uint32_t reading = TIMER[VALUE];
    ticks += last_reading - reading;
    last_reading = reading;
}

/* The whole job, from an array of cells to an array of moves. */
__attribute__((noipa)) static int32_t solve(size_t side, size_t count) {
#ifdef START
    bitsweep_init(buffer, SIZE, MAX_MOVES);
    START;
    while (bitsweep_run(buffer, 5000) == BITSWEEP_PAUSED) {
        poll();
    }
#ifdef ASKS
    bitsweep_hints(buffer, moves, sizeof moves, &count, 1);
    bitsweep_keeps_par(buffer, 0, 1);
    bitsweep_is_within(buffer, 0, 1);
    bitsweep_play(buffer, (uint8_t)bitsweep_hint(buffer));
    bitsweep_cells(buffer, cells, sizeof cells);
    bitsweep_go_back(buffer, moves, (size_t)bitsweep_is_solved(buffer));
#endif
    return bitsweep_solution(buffer, moves, sizeof moves);
#else
    return (int32_t)(side + count + buffer[0] + moves[0]);
#endif
}

int main(void) {
    volatile uint32_t *top, *word;
    __asm__ volatile("mov %0, sp" : "=r"(top));
    for (word = bss_end; word < top; word++) {
        *word = PAINT;
    }
    TIMER[RELOAD] = TIMER[VALUE] = UINT32_MAX;
    TIMER[CONTROL] = 1;

    uint32_t puzzles = 0;
    for (const char *next = cases; *next; next++, puzzles++) {
        size_t count = 0, side = 0;
        for (; *next != ' '; next++) {
            cells[count++] = (uint8_t)(*next - '0');
        }
        while (side * side < count) {
            side++;
        }
        /* The answer is a length, or the initials of the moves. */
        int32_t expected = 0;
        for (next++; *next != '\n'; next++) {
            expected = *next <= '9' ? 10 * expected + *next - '0' : expected + 1;
        }
        last_reading = TIMER[VALUE];
        int32_t length = solve(side, count);
        poll();
        if (length != expected) {
            print("a wrong length: ");
            print_number(length);
            print("\n");
            return 1;
        }
    }

    for (word = bss_end; *word == PAINT; word++) {
    }
    print_number((long)(ticks * 10 / TICKS_PER_10_INSTRUCTIONS / puzzles));
    print(" ");
    print_number((top - word) * 4);
    print("\n");
    return 0;
}
