/* The signed window method. The short digit is the lowest one, which saves doublings and keeps the
 * last addition from meeting equal points. Write k = 2^w·m + s, where s is that digit, w is its
 * length and m is odd. The points are equal only if k = n + 2s, but as n = 1 mod 2^(w + 1), that k
 * recodes with a different s. In earlier additions, sum ± entry is an odd multiple below n. */
#include "digits.h"
#include "../point/odd_multiples.h"
#include "comb_and_window.h"
#include "../point/accumulator.h"

#define BITS (8 * FE_BYTES)
#define LAST_BITS (BITS % WINDOW_BITS)
_Static_assert(LAST_BITS == 1 || LAST_BITS == 2, "n must be 1 modulo 2^(LAST_BITS + 1)");

/* Doubles the sum and adds a digit. When `doublings` is 0 this is the first digit, so it starts the
 * sum. */
#define window_digit FIELD_SYMBOL(window_digit)
static NOT_INLINED void window_digit(uint16_t doublings, digit d) {
    double_sum_times(doublings);
    load_point(&walk_addend, &walk_table[d.entry], d.negate);
    if (doublings) {
        add_to_sum();
    } else {
        start_sum();
    }
}

void window_mul(point *r, const number k, const point *p) {
    number signs;
    const uint8_t negate = sign_bits(signs, k);

    odd_multiples(p, MAX_MULTIPLES);
    window_digit(0, digit_at(signs, BITS - WINDOW_BITS, WINDOW_BITS, 1));
    for (int16_t at = BITS - 2 * WINDOW_BITS; at > 0; at -= WINDOW_BITS) {
        window_digit(WINDOW_BITS, digit_at(signs, at, WINDOW_BITS, 1));
    }
    window_digit(LAST_BITS, digit_at(signs, 0, LAST_BITS, 1));
    finish_sum(r, negate);
}
