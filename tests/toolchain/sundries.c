/* A program unlike our kernels: it starts from reset, and uses what avr-gcc and avr-libc make of
 * floats, long division, printf, sorting, the heap, setjmp, tables in flash, and I/O. */
#include <avr/io.h>
#include <avr/pgmspace.h>
#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <util/atomic.h>

#define COUNT 100

char report[64];
static jmp_buf escape;
static volatile uint8_t *volatile port = &PORTB;
static const uint8_t primes[] PROGMEM = {2, 3, 5, 7, 11, 13, 17, 19};

static int ascending(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static __attribute__((noinline)) void descend(volatile uint8_t depth) {
    if (depth == 0) {
        longjmp(escape, 1);
    }
    descend(depth - 1);
    PORTA ^= depth;
}

int main(void) {
    int *values = malloc(COUNT * sizeof *values);
    for (int i = 0; i < COUNT; i++) {
        values[i] = (i * 37) % COUNT;
    }
    qsort(values, COUNT, sizeof *values, ascending);

    float roots = 0;
    uint64_t product = 1;
    for (int i = 0; i < COUNT; i++) {
        roots += sqrtf(values[i]);
        product = product * pgm_read_byte(&primes[values[i] % 8]) % 1000000007;
    }
    ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
        *port = 0x50;
        PORTB |= 4;
    }
    snprintf(report, sizeof report, "%d %ld %lu %x", values[42], (long)roots,
             (unsigned long)product, PORTB);
    if (!setjmp(escape)) {
        descend(20);
    }
    return 0;
}
