/* In the comments p = (X1, Y1) and q = (X2, Y2), as in section 5.2 of Park et al. */
#include "coz.h"

void coz_add(point *p, point *q) {
    fe t;

    fe_sub(t, q->x, p->x);
    fe_sqr(t, t);             /* A = (X2 - X1)^2 */
    fe_mul(p->x, p->x, t);    /* B = X1·A */
    fe_mul(q->x, q->x, t);    /* C = X2·A */
    fe_sub(q->y, q->y, p->y); /* Y2 - Y1 */
    fe_sub(t, q->x, p->x);
    fe_mul(p->y, p->y, t); /* E = Y1·(C - B) */
    fe_sqr(t, q->y);       /* D = (Y2 - Y1)^2 */
    fe_sub(t, t, p->x);
    fe_sub(q->x, t, q->x); /* X3 = D - B - C */
    fe_sub(t, p->x, q->x);
    fe_mul(q->y, q->y, t);
    fe_sub(q->y, q->y, p->y); /* Y3 = (Y2 - Y1)·(B - X3) - E */
}

void coz_add_conjugate(point *p, point *q) {
    fe t, b, sum;

    fe_sub(t, q->x, p->x);
    fe_sqr(t, t);             /* A = (X2 - X1)^2 */
    fe_mul(b, p->x, t);       /* B = X1·A */
    fe_mul(q->x, q->x, t);    /* C = X2·A */
    fe_add(sum, q->y, p->y);  /* Y2 + Y1 */
    fe_sub(q->y, q->y, p->y); /* Y2 - Y1 */
    fe_sub(t, q->x, b);
    fe_mul(p->y, p->y, t); /* E = Y1·(C - B) */
    fe_add(t, q->x, b);    /* B + C */

    fe_sqr(q->x, q->y);    /* D = (Y2 - Y1)^2 */
    fe_sub(q->x, q->x, t); /* X3 = D - (B + C) */
    fe_sqr(p->x, sum);     /* F = (Y2 + Y1)^2 */
    fe_sub(p->x, p->x, t); /* X3' = F - (B + C) */

    fe_sub(t, b, q->x);
    fe_mul(q->y, q->y, t);
    fe_sub(q->y, q->y, p->y); /* Y3 = (Y2 - Y1)·(B - X3) - E */
    fe_sub(t, p->x, b);
    fe_mul(t, t, sum);
    fe_sub(p->y, t, p->y); /* Y3' = (Y2 + Y1)·(X3' - B) - E */
}

void coz_double(point *p, point *q) {
    fe t, slope = {1};

    fe_encode(slope, slope);
    fe_sqr(t, p->x);
    fe_sub(t, t, slope);
    fe_add(slope, t, t);
    fe_add(slope, slope, t); /* M = 3·(x^2 - 1) */

    fe_sqr(t, p->y);
    fe_add(t, t, t); /* 2·y^2 */
    fe_mul(p->x, p->x, t);
    fe_add(p->x, p->x, p->x); /* X1 = 4·x·y^2 */
    fe_sqr(p->y, t);
    fe_add(p->y, p->y, p->y); /* Y1 = 8·y^4 */

    fe_sqr(q->x, slope);
    fe_sub(q->x, q->x, p->x);
    fe_sub(q->x, q->x, p->x); /* X2 = M^2 - 2·X1 */
    fe_sub(t, p->x, q->x);
    fe_mul(q->y, slope, t);
    fe_sub(q->y, q->y, p->y); /* Y2 = M·(X1 - X2) - Y1 */
}
