/* The curve's constants, and the conversions of its field. */
#include "../curve.h"

const number curve_p = CURVE_P, curve_b = CURVE_B, curve_n = CURVE_N;
const number curve_r_squared = ORDER_R_SQUARED;
const uint8_t curve_n_factor = ORDER_FACTOR;

void fe_encode(fe r, const fe a) {
    static const number r_squared = FIELD_R_SQUARED;

    fe_mul(r, a, r_squared);
}

void fe_decode(fe r, const fe a) {
    const number one = {1};

    fe_mul(r, a, one);
    fe_canonical(r, r);
}

uint8_t fe_zero_mask(const fe a) {
    number reduced; /* zero is stored as 0 or as p */

    fe_canonical(reduced, a);
    return bytes_zero_mask(reduced);
}
