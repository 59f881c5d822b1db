/* The usual Jacobian formulas, scaled by 1/2 to remove their factors 4 and 8. Each computes its new
 * Z, a product x·y, as ((x + y)^2 - x^2 - y^2) / 2, since it needs both squares anyway. */
#include "accumulator.h"
#include <avr/pgmspace.h>

jacobian walk_sum;
point walk_addend;

/* These are static because a fixed address loads in two cycles and ties up no register. */
static fe temporaries[4];
#define X walk_sum.xy.x
#define Y walk_sum.xy.y
#define Z walk_sum.z

void load_point(point *r, const point *p, uint8_t negate) {
    const fe zero = {0};
    const uint8_t *const terms[2] = {p->y, zero};
    const uint8_t *const first = terms[negate & 1], *const second = terms[~negate & 1];

    bytes_copy(r->x, p->x);
    fe_sub(r->y, first, second); /* y - 0, or 0 - y */
}

void load_point_from_flash(point *r, const point *p, uint8_t negate) {
    for (uint8_t i = 0; i < sizeof(point); i++) {
        ((uint8_t *)r)[i] = pgm_read_byte((const uint8_t *)p + i);
    }
    load_point(r, r, negate);
}

void start_sum(void) {
    static const fe one = FIELD_ONE;

    walk_sum.xy = walk_addend;
    bytes_copy(Z, one);
}

void double_sum(void) {
    uint8_t *const zz = temporaries[0], *const yy = temporaries[1];
    uint8_t *const slope = temporaries[2], *const t = temporaries[3];

    fe_sqr(zz, Z);
    fe_sqr(yy, Y);
    fe_add(Z, Y, Z);
    fe_sqr(Z, Z);
    fe_half_excess(Z, Z, yy, zz); /* Z3 = Y·Z */

    fe_sub(slope, X, zz);
    fe_add(t, X, zz);
    fe_mul(slope, slope, t);
    fe_three_halves(slope, slope); /* M = 3·(X^2 - Z^4) / 2 */

    fe_mul(t, X, yy); /* S = X·Y^2 */
    fe_sqr(X, slope);
    fe_less_twice(X, X, t); /* X3 = M^2 - 2·S */
    fe_sub(t, t, X);
    fe_mul(t, t, slope);
    fe_sqr(yy, yy);
    fe_sub(Y, t, yy); /* Y3 = M·(S - X3) - Y^4 */
}

void add_to_sum(void) {
    uint8_t *const zz = temporaries[0], *const t = temporaries[1];
    uint8_t *const run = temporaries[2], *const rise = temporaries[3];

    fe_sqr(zz, Z);
    fe_mul(run, zz, walk_addend.x);
    fe_sub(run, run, X); /* H = x2·Z^2 - X */
    fe_mul(rise, zz, Z);
    fe_mul(rise, rise, walk_addend.y);
    fe_sub(rise, rise, Y); /* R = y2·Z^3 - Y */

    fe_sqr(t, run);
    fe_add(Z, Z, run);
    fe_sqr(Z, Z);
    fe_half_excess(Z, Z, zz, t); /* Z3 = Z·H */

    fe_mul(run, run, t); /* H^3 */
    fe_mul(t, t, X);     /* V = X·H^2 */
    fe_sqr(X, rise);
    fe_sub(X, X, run);
    fe_less_twice(X, X, t); /* X3 = R^2 - H^3 - 2·V */
    fe_mul(run, run, Y);
    fe_sub(t, t, X);
    fe_mul(t, t, rise);
    fe_sub(Y, t, run); /* Y3 = R·(V - X3) - Y·H^3 */
}

void finish_sum(point *r, uint8_t negate) {
    fe inverse;

    fe_inv(inverse, Z);
    point_scale(r, &walk_sum.xy, inverse);
    load_point(r, r, negate);
    point_decode(r, r);
}
