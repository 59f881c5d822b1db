/* The constants of curve.h. Their values are in the generated header. */
#include "curve.h"

const number curve_p = CURVE_P, curve_b = CURVE_B, curve_n = CURVE_N;
const number curve_r_squared = ORDER_R_SQUARED;
const uint8_t curve_n_factor = ORDER_FACTOR;
