/* Two non-adjacent forms share one run of doublings. In a form of width w the digits are odd or 0,
 * below 2^(w - 1) in size, and on average w + 1 places apart. */
#include "wnaf.h"
#include "../point/odd_multiples.h"
#include "../point/accumulator.h"
#include "generator_tables.h"

#define BITS (8 * FE_BYTES)

static bool is_finite;

#define recode FIELD_SYMBOL(recode_wnaf)
static NOT_INLINED void recode(int8_t digits[BITS + 1], const number k, uint8_t width) {
    uint8_t carry = 0;

    for (uint16_t i = 0; i <= BITS; i++) {
        digits[i] = 0;
    }
    for (uint16_t i = 0; i <= BITS;) {
        if ((i < BITS ? bytes_bit(k, i) : 0) == carry) {
            i++;
            continue;
        }
        int16_t window = 0;
        for (uint16_t at = i + width; at-- > i;) {
            window = 2 * window + (at < BITS ? bytes_bit(k, at) : 0);
        }
        window += carry;
        carry = window >> (width - 1);
        digits[i] = window - (carry << width);
        i += width;
    }
}

/* Doubles the sum `doublings` times, then adds `multiple` times G or the key, unless `multiple` is
 * 0. */
#define wnaf_digit FIELD_SYMBOL(wnaf_digit)
static NOT_INLINED void wnaf_digit(uint16_t doublings, int8_t multiple, bool is_of_generator) {
    const uint8_t negate = (uint8_t)(multiple >> 7), entry = (uint8_t)(multiple ^ negate) >> 1;

    double_sum_times(is_finite ? doublings : 0);
    if (multiple == 0) {
        return;
    }
    if (is_of_generator) {
        load_point_from_flash(&walk_addend, &generator_multiples[entry], negate);
    } else {
        load_point(&walk_addend, &walk_table[entry], negate);
    }
    if (!is_finite) {
        start_sum();
        is_finite = true;
        return;
    }
    add_to_sum();
    if (fe_zero_mask(walk_sum.z)) {
        is_finite = fe_zero_mask(walk_sum.xy.x);
        if (is_finite) { /* the two were equal */
            start_sum();
            double_sum();
        }
    }
}

bool wnaf_sum(const number k, const number l, const point *q) {
    int8_t digits[2][BITS + 1];
    uint16_t doublings = 0;

    odd_multiples(q, 1 << (KEY_NAF_WIDTH - 2));
    recode(digits[0], l, KEY_NAF_WIDTH);
    recode(digits[1], k, GENERATOR_NAF_WIDTH);
    is_finite = false;
    for (uint16_t i = BITS + 1; i-- > 0;) {
        for (uint8_t base = 2; base-- > 0;) {
            if (digits[base][i] != 0 || (i == 0 && base == 0 && doublings > 0)) {
                wnaf_digit(doublings, digits[base][i], base);
                doublings = 0;
            }
        }
        doublings++;
    }
    return is_finite;
}
