/* The addition of Table 5 in Kargl et al., with its letters. */
#include "jacobian.h"

void jacobian_sum(jacobian *r, const jacobian *p, const jacobian *q) {
    fe a, b, c, d, e;

    fe_sqr(b, q->z);
    fe_mul(a, p->xy.x, b); /* A = X1·Z2^2 */
    fe_mul(b, b, q->z);
    fe_mul(b, b, p->xy.y); /* B = Y1·Z2^3 */
    fe_sqr(d, p->z);
    fe_mul(c, q->xy.x, d);
    fe_sub(c, c, a); /* C = X2·Z1^2 - A */
    fe_mul(d, d, p->z);
    fe_mul(d, d, q->xy.y);
    fe_sub(d, d, b); /* D = Y2·Z1^3 - B */
    fe_mul(e, p->z, q->z);
    fe_mul(r->z, e, c); /* Z3 = Z1·Z2·C */

    fe_sqr(e, c); /* E = C^2 */
    fe_mul(c, c, e);
    fe_mul(a, a, e);
    fe_sqr(e, d);
    fe_sub(e, e, c);
    fe_sub(e, e, a);
    fe_sub(r->xy.x, e, a); /* X3 = D^2 - C·E - 2·A·E */
    fe_sub(a, a, r->xy.x);
    fe_mul(a, a, d);
    fe_mul(b, b, c);
    fe_sub(r->xy.y, a, b); /* Y3 = D·(A·E - X3) - B·C·E */
}
