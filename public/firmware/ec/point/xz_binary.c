/* The formulas of xz.h on y^2 + x·y = x^3 + a·x^2 + b, after López and Dahab. With the square root
 * of b stored, a key bit costs 6M + 4S. */
#include "xz.h"

static const fe root_b = CURVE_ROOT_B_BYTES;

/* 4M + 1S + 2A */
void xz_add(xz_point *r, const xz_point *p, const xz_point *q, const fe difference) {
    fe u, v;

    fe_mul(u, p->x, q->z); /* U = X1·Z2 */
    fe_mul(v, q->x, p->z); /* V = X2·Z1 */
    fe_add(r->z, u, v);
    fe_sqr(r->z, r->z); /* Z3 = (U + V)^2 */
    fe_mul(u, u, v);
    fe_mul(v, r->z, difference);
    fe_add(r->x, u, v); /* X3 = x·Z3 + U·V */
}

/* 2M + 3S + 1A */
void xz_double(xz_point *r, const xz_point *p) {
    fe xx, zz;

    fe_sqr(xx, p->x);
    fe_sqr(zz, p->z);
    fe_mul(r->z, xx, zz); /* Z3 = X^2·Z^2 */
    fe_mul(zz, zz, root_b);
    fe_add(xx, xx, zz);
    fe_sqr(r->x, xx); /* X3 = (X^2 + sqrt(b)·Z^2)^2 */
}
