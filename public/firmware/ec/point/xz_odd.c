/* The formulas of xz.h on y^2 = x^3 + a·x + b, in odd characteristic. As in Kargl et al., a and b
 * are treated as arbitrary field elements, which makes 14M + 5S for a key bit. */
#include "xz.h"

static const fe a = CURVE_A_BYTES, four_b = CURVE_4B_BYTES;

/* The temporaries are static, because a call with fixed addresses takes less flash. */
static fe s, t, u, v;

/* 8M + 2S + 6A. The better-known form, with Z3 = x·(U - V)^2, fails where x is 0. */
void xz_add(xz_point *r, const xz_point *p, const xz_point *q, const fe difference) {
    fe_mul(s, p->x, q->z); /* U = X1·Z2 */
    fe_mul(t, q->x, p->z); /* V = X2·Z1 */
    fe_add(u, s, t);
    fe_sub(v, s, t);

    fe_mul(t, p->z, q->z); /* T = Z1·Z2 */
    fe_mul(s, p->x, q->x);
    fe_sqr(r->z, v); /* Z3 = (U - V)^2 */
    fe_mul(v, t, a);
    fe_add(s, s, v);
    fe_mul(s, s, u);
    fe_add(s, s, s); /* 2·(U + V)·(X1·X2 + a·T) */
    fe_sqr(t, t);
    fe_mul(t, t, four_b);
    fe_add(s, s, t);
    fe_mul(t, r->z, difference);
    fe_sub(r->x, s, t); /* X3 = that + 4b·T^2 - x·Z3 */
}

/* 6M + 3S + 6A */
void xz_double(xz_point *r, const xz_point *p) {
    fe_mul(u, p->x, p->z);
    fe_add(u, u, u); /* W = 2·X·Z */
    fe_sqr(s, p->x);
    fe_sqr(t, p->z);
    fe_mul(v, t, a);
    fe_add(r->z, s, v);
    fe_sub(s, s, v);

    fe_mul(v, t, four_b); /* 4b·Z^2 */
    fe_mul(t, t, v);
    fe_mul(r->z, r->z, u);
    fe_add(r->z, r->z, r->z);
    fe_add(r->z, r->z, t); /* Z3 = 2·W·(X^2 + a·Z^2) + 4b·Z^4 */
    fe_sqr(s, s);
    fe_mul(v, v, u);
    fe_sub(r->x, s, v); /* X3 = (X^2 - a·Z^2)^2 - 4b·Z^2·W */
}
