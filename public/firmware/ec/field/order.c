#include "order.h"
#include "../curve.h"

bool order_contains(const number a) {
    return bytes_below(a, curve_n) & ~bytes_zero_mask(a) & 1;
}

void order_reduce(number r, uint8_t carry) {
    number less;

    bytes_copy(less, r);
    const uint8_t is_negative = bytes_sub(less, curve_n, NUMBER_WORDS) - carry;
    bytes_select(r, less, is_negative - 1);
}

/* Montgomery multiplication: r = a·b / 256^FE_BYTES mod n. For each byte of a, it adds the multiple
 * of n that clears the lowest byte of the sum t, and shifts t down a byte. t stays below 2n. */
#define montgomery FIELD_SYMBOL(order_montgomery)
static NOT_INLINED void montgomery(number r, const number a, const number b) {
    uint8_t room[1 + FE_BYTES] = {0}, top = 0;
    uint8_t *const t = room + 1; /* the cleared byte falls into t[-1] */

    for (uint8_t i = 0; i < FE_BYTES; i++) {
        const uint8_t x = a[i], q = (uint8_t)(t[0] + (uint16_t)x * b[0]) * (uint16_t)curve_n_factor;
        uint16_t product = 0, multiple = 0;
        for (uint8_t j = 0; j < FE_BYTES; j++) {
            product = (uint16_t)x * b[j] + t[j] + (product >> 8);
            multiple = (uint16_t)q * curve_n[j] + (uint8_t)product + (multiple >> 8);
            room[j] = (uint8_t)multiple;
        }
        const uint16_t carry = top + (product >> 8) + (multiple >> 8);
        t[FE_BYTES - 1] = (uint8_t)carry;
        top = carry >> 8;
    }
    order_reduce(t, top);
    bytes_copy(r, t);
}

void order_mul(number r, const number a, const number b) {
    montgomery(r, a, b);
    montgomery(r, r, curve_r_squared);
}
