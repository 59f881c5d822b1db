/* Recodes a scalar as bits of ±1, for the methods whose digits are odd and so never 0. Constant
 * time. */
#ifndef SIGNS_H
#define SIGNS_H

#include "../curve.h"

/* An odd k is the sum of s_i·2^i with every s_i = ±1. This sets bit i of `signs` where s_i is +1,
 * which is k shifted right with a 1 on top. For an even k it recodes n - k, and returns FF. */
static uint8_t sign_bits(number signs, const number k) {
    const uint8_t is_even = (k[0] & 1) - 1;

    bytes_copy(signs, curve_n);
    bytes_sub(signs, k, NUMBER_WORDS);
    bytes_select(signs, k, ~is_even);
    bytes_halve(signs, 1, NUMBER_WORDS);
    return is_even;
}

#endif
