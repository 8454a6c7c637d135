/* Text output, which host.c provides on a PC and cortex_m4.c under QEMU. */

#ifndef CONSOLE_H
#define CONSOLE_H

void print(const char *text);

static inline void print_number(long number) {
    if (number < 0) {
        print("-");
        number = -number;
    }
    if (number >= 10) {
        print_number(number / 10);
    }
    const char digit[] = {(char)('0' + number % 10), '\0'};
    print(digit);
}

#endif
