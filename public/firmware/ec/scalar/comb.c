/* The signed comb with two tables. Each column adds one digit from the scalar's high half, and then
 * one from its low half.
 *
 * An addition never meets equal or opposite points before the last digit. Sum ± entry is a signed
 * sum of different powers of 2, so it is not 0. Nor is it ±n, since it is below 2^255 until the
 * last column, and is an even number until the last digit. */
#include "digits.h"
#include "comb_and_window.h"
#include "../point/accumulator.h"
#include "generator_tables.h"

enum { LOW, HIGH };

static inline void load_digit(const number signs, uint8_t half, uint8_t column) {
    const digit d =
        digit_at(signs, half * COMB_TEETH * COMB_SPACING + column, COMB_TEETH, COMB_SPACING);

    load_point_from_flash(&walk_addend, &comb_points[half][d.entry], d.negate);
}

#define comb_digit FIELD_SYMBOL(comb_digit)
static NOT_INLINED void comb_digit(uint16_t doublings, const number signs, uint8_t half,
                                   uint8_t column) {
    double_sum_times(doublings);
    load_digit(signs, half, column);
    if (half == HIGH && column == COMB_SPACING - 1) {
        start_sum();
    } else if (half == HIGH || column > 0) {
        add_to_sum();
    } else {
        /* For two scalars the last addition meets equal points and gives Z = 0. To stay constant
         * time, always compute the doubling as well, and select one result. */
        const jacobian before = walk_sum;
        double_sum();
        const jacobian twice = walk_sum;
        walk_sum = before;
        add_to_sum();

        const uint8_t were_equal = fe_zero_mask(walk_sum.z);
        bytes_select(walk_sum.xy.x, twice.xy.x, were_equal);
        bytes_select(walk_sum.xy.y, twice.xy.y, were_equal);
        bytes_select(walk_sum.z, twice.z, were_equal);
    }
}

void comb_mul(point *r, const number k) {
    number signs;
    const uint8_t negate = sign_bits(signs, k);

    for (uint8_t column = COMB_SPACING; column-- > 0;) {
        comb_digit(column < COMB_SPACING - 1, signs, HIGH, column);
        comb_digit(0, signs, LOW, column);
    }
    finish_sum(r, negate);
}
