/* Start-up code and a semihosting console for QEMU's mps2-an386, with no C library. */

#include <stdint.h>

#include "console.h"

enum { WRITE_TEXT = 0x04, EXIT_WITH_STATUS = 0x20, APPLICATION_EXIT = 0x20026 };

extern uint32_t data_image[], data_start[], data_end[], bss_start[], bss_end[];

int main(void);

static void ask_host(uint32_t request, const void *argument) {
    register uint32_t r0 __asm__("r0") = request;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

void print(const char *text) { ask_host(WRITE_TEXT, text); }

static void stop(int status) {
    const uint32_t report[] = {APPLICATION_EXIT, (uint32_t)status};
    ask_host(EXIT_WITH_STATUS, report);
}

void reset(void) {
    /* Code built for hard floats may use the FPU's registers, even to move integers. */
    volatile uint32_t *const coprocessor_access = (volatile uint32_t *)0xE000ED88;
    *coprocessor_access |= 0xFu << 20;
    __asm__ volatile("dsb\n isb" ::: "memory");

    for (uint32_t *word = data_start; word < data_end; word++) {
        *word = data_image[word - data_start];
    }
    for (uint32_t *word = bss_start; word < bss_end; word++) {
        *word = 0;
    }
    stop(main());
}

static void fault(void) {
    print("fault\n");
    stop(1);
}

/* Reset, NMI and hard fault. The linker script puts the initial stack pointer before them. */
__attribute__((used, section(".vectors"))) static void (*const vectors[])(void) = {reset, fault, fault};
