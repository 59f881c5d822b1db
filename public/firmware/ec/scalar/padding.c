#include "padding.h"

static const uint8_t order[FE_BYTES] = CURVE_N;

uint8_t scalar_pad(uint8_t padded[PADDED_SCALAR_BYTES], const uint8_t k[FE_BYTES]) {
    int16_t carry = 0;

    /* n - 2k is negative exactly when n - k is the smaller; its last carry is then -1. */
    for (uint8_t i = 0; i < FE_BYTES; i++) {
        carry = (carry + order[i] - 2 * k[i]) >> 8;
    }
    const uint8_t negate = (uint8_t)(carry >> 8);

    /* 3n + k, or 3n + (n - k). */
    carry = 0;
    for (uint8_t i = 0; i < FE_BYTES; i++) {
        carry += 3 * order[i] + k[i] + (order[i] & negate) - 2 * (k[i] & negate);
        padded[i] = (uint8_t)carry;
        carry >>= 8;
    }
    padded[FE_BYTES] = (uint8_t)carry;
    return negate;
}
