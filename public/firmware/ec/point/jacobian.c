/* The usual Jacobian formulas, with as many products and squares as in section 2.1 of Liu et al. */
#include "jacobian.h"

void jacobian_from_affine(jacobian *r, const point *p) {
    fe one = {1};

    r->xy = *p;
    fe_encode(r->z, one);
}

void jacobian_double(jacobian *r, const jacobian *p) {
    fe slope, s, t;

#ifdef CURVE_A_BYTES
    static const fe a = CURVE_A_BYTES;
    fe_sqr(s, p->z);
    fe_sqr(s, s);
    fe_mul(s, s, a);
    fe_sqr(t, p->xy.x);
#elif CURVE_A == 0
    fe_sqr(t, p->xy.x);
#elif CURVE_A == -3
    fe_sqr(t, p->z);
    fe_sub(s, p->xy.x, t);
    fe_add(t, p->xy.x, t);
    fe_mul(t, s, t); /* X^2 - Z^4 */
#else
#error "there is no doubling for this CURVE_A"
#endif
    fe_add(slope, t, t);
#ifdef CURVE_A_BYTES
    fe_add(slope, slope, s);
#endif
    fe_add(slope, slope, t); /* M = 3·X^2 + a·Z^4 */

    fe_add(s, p->xy.y, p->xy.y);
    fe_mul(r->z, s, p->z); /* Z3 = 2·Y·Z */
    fe_sqr(t, p->xy.y);
    fe_add(t, t, t); /* 2·Y^2 */
    fe_mul(s, p->xy.x, t);
    fe_add(s, s, s); /* S = 4·X·Y^2 */
    fe_sqr(t, t);
    fe_add(t, t, t); /* T = 8·Y^4 */

    fe_sqr(r->xy.x, slope);
    fe_sub(r->xy.x, r->xy.x, s);
    fe_sub(r->xy.x, r->xy.x, s); /* X3 = M^2 - 2·S */
    fe_sub(s, s, r->xy.x);
    fe_mul(s, s, slope);
    fe_sub(r->xy.y, s, t); /* Y3 = M·(S - X3) - T */
}

void jacobian_add(jacobian *r, const jacobian *p, const point *q) {
    fe run, rise, t;

    fe_sqr(t, p->z);
    fe_mul(run, t, q->x);
    fe_sub(run, run, p->xy.x); /* H = x2·Z^2 - X */
    fe_mul(t, t, p->z);
    fe_mul(rise, t, q->y);
    fe_sub(rise, rise, p->xy.y); /* R = y2·Z^3 - Y */
    fe_mul(r->z, p->z, run);     /* Z3 = Z·H */

    fe_sqr(t, run);
    fe_mul(run, run, t);   /* H^3 */
    fe_mul(t, t, p->xy.x); /* V = X·H^2 */
    fe_sqr(r->xy.x, rise);
    fe_sub(r->xy.x, r->xy.x, run);
    fe_sub(r->xy.x, r->xy.x, t);
    fe_sub(r->xy.x, r->xy.x, t); /* X3 = R^2 - H^3 - 2·V */
    fe_mul(run, run, p->xy.y);
    fe_sub(t, t, r->xy.x);
    fe_mul(t, t, rise);
    fe_sub(r->xy.y, t, run); /* Y3 = R·(V - X3) - Y·H^3 */
}
