/* The formulas of xz.h on B·y^2 = x^3 + A·x^2 + x. The field's header defines CURVE_A24 =
 * (A + 2) / 4, which has 16 bits. */
#include "xz.h"

/* 3M + 2S + 6A. The difference must not be 0. */
void xz_add(xz_point *r, const xz_point *p, const xz_point *q, const fe difference) {
    fe s, t, v;

    fe_sub(s, p->x, p->z);
    fe_add(v, q->x, q->z);
    fe_mul(s, s, v); /* S = (X1 - Z1)·(X2 + Z2) */
    fe_add(t, p->x, p->z);
    fe_sub(v, q->x, q->z);
    fe_mul(t, t, v); /* T = (X1 + Z1)·(X2 - Z2) */

    fe_sub(v, s, t);
    fe_sqr(v, v);
    fe_mul(r->z, v, difference); /* Z3 = x·(S - T)^2 */
    fe_add(v, s, t);
    fe_sqr(r->x, v); /* X3 = (S + T)^2 */
}

/* 2M + 2S + 4A, and one product by a small constant. */
void xz_double(xz_point *r, const xz_point *p) {
    fe aa, bb, t;

    fe_add(aa, p->x, p->z);
    fe_sqr(aa, aa); /* AA = (X + Z)^2 */
    fe_sub(bb, p->x, p->z);
    fe_sqr(bb, bb);       /* BB = (X - Z)^2 */
    fe_mul(r->x, aa, bb); /* X3 = AA·BB */

    fe_sub(aa, aa, bb); /* E = AA - BB = 4·X·Z */
    fe_mul16(t, aa, CURVE_A24);
    fe_add(t, t, bb);
    fe_mul(r->z, aa, t); /* Z3 = E·(BB + a24·E) */
}
