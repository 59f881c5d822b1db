/* The doubling and the sum are Table 6 of Kargl et al., with its letters. */
#include "lopez_dahab.h"

void ld_double(ld_point *r, const ld_point *p) {
    static const fe curve_b = CURVE_B_BYTES;
    fe a, b, c;

    fe_sqr(a, p->z); /* A = Z^2 */
    fe_sqr(b, a);
    fe_mul(b, b, curve_b); /* B = b·A^2 */
    fe_sqr(c, p->xy.x);    /* C = X^2 */
    fe_mul(r->z, a, c);    /* Z3 = A·C */
    fe_sqr(c, c);
    fe_add(r->xy.x, c, b); /* X3 = C^2 + B */
    fe_sqr(a, p->xy.y);
    fe_add(a, a, b);
    fe_mul(a, a, r->xy.x);
    fe_mul(b, b, r->z);
    fe_add(r->xy.y, a, b); /* Y3 = (Y^2 + B)·X3 + Z3·B */
}

void ld_sum(ld_point *r, const ld_point *p, const ld_point *q) {
    fe a, b, c, d, f, g, h, j;

    fe_mul(a, p->xy.x, q->z); /* A = X1·Z2 */
    fe_mul(b, q->xy.x, p->z); /* B = X2·Z1 */
    fe_sqr(c, a);             /* C = A^2 */
    fe_sqr(d, b);             /* D = B^2 */
    fe_sqr(g, q->z);
    fe_mul(g, g, p->xy.y); /* G = Y1·Z2^2 */
    fe_sqr(h, p->z);
    fe_mul(h, h, q->xy.y); /* H = Y2·Z1^2 */
    fe_add(f, a, b);
    fe_add(j, g, h);
    fe_mul(j, j, f); /* J = (G + H)·(A + B) */
    fe_add(f, c, d); /* F = C + D */

    fe_add(h, h, d);
    fe_mul(d, p->z, q->z);
    fe_mul(r->z, f, d); /* Z3 = F·Z1·Z2 */
    fe_mul(h, h, a);
    fe_add(c, c, g);
    fe_mul(c, c, b);
    fe_add(r->xy.x, h, c); /* X3 = A·(H + D) + B·(C + G) */
    fe_mul(a, a, j);
    fe_mul(g, g, f);
    fe_add(a, a, g);
    fe_mul(a, a, f);
    fe_add(j, j, r->z);
    fe_mul(j, j, r->xy.x);
    fe_add(r->xy.y, a, j); /* Y3 = (A·J + F·G)·F + (J + Z3)·X3 */
}

/* Al-Daoud, Mahmod, Rushdan and Kilicman's mixed addition. */
void ld_add(ld_point *r, const ld_point *p, const point *q) {
    fe rise, run, c, z, t;

    fe_sqr(t, p->z);
    fe_mul(t, t, q->y);
    fe_add(rise, t, p->xy.y); /* A = y2·Z^2 + Y */
    fe_mul(t, p->z, q->x);
    fe_add(run, t, p->xy.x); /* B = x2·Z + X */
    fe_mul(c, run, p->z);    /* C = B·Z */
    fe_sqr(z, c);            /* Z3 = C^2 */
    fe_sqr(run, run);
    fe_mul(run, run, c); /* D = B^2·C */
    fe_mul(c, c, rise);  /* E = A·C */
    fe_sqr(rise, rise);
    fe_add(rise, rise, run);

    fe_add(run, q->x, q->y);
    fe_sqr(t, z);
    fe_mul(run, run, t); /* G = (x2 + y2)·Z3^2 */
    fe_mul(t, z, q->x);
    fe_add(r->xy.x, rise, c); /* X3 = A^2 + D + E */
    fe_add(t, t, r->xy.x);    /* F = X3 + x2·Z3 */
    fe_add(c, c, z);
    fe_mul(t, t, c);
    fe_add(r->xy.y, t, run); /* Y3 = (E + Z3)·F + G */
    fe_encode(r->z, z);
}
