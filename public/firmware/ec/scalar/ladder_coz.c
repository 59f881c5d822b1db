#include "ladder_coz.h"
#include "../bytes.h"
#include "padding.h"

/* Invariant: R[0] = m·P and R[1] = (m + 1)·P, where m is the part of the scalar read so far. */
static point R[2];
static uint8_t padded_k[PADDED_SCALAR_BYTES];

/* l = 1 / Z', where Z' is the Z that the last addition will leave. At this point R[b] is ±P, so
 * Yb = ±y·Z^3, and the curve equation gives Y1^2 - Y0^2 - X1^3 + X0^3 = -3·Z^4·(X1 - X0).
 * The usual formula divides by P's x instead, and so fails where that is 0. */
#define recover_z FIELD_SYMBOL(recover_z)
static NOT_INLINED void recover_z(fe l, const fe yb, const fe y) {
    fe t;

    fe_sqr(l, R[0].y);
    fe_sqr(t, R[1].y);
    fe_sub(l, l, t);
    fe_sqr(t, R[1].x);
    fe_mul(t, t, R[1].x);
    fe_add(l, l, t);
    fe_sqr(t, R[0].x);
    fe_mul(t, t, R[0].x);
    fe_sub(l, l, t); /* 3·Z^4·(X1 - X0) */
    fe_mul(l, l, y);
    fe_inv(l, l);
    fe_add(t, yb, yb);
    fe_add(t, t, yb);
    fe_mul(l, l, t);
}

/* r = R[0] in affine coordinates, given l = 1 / Z. It is negated if the mask is FF. */
#define to_affine FIELD_SYMBOL(to_affine)
static NOT_INLINED void to_affine(point *r, fe l, uint8_t negate) {
    fe t;

    for (uint8_t i = 0; i < FE_BYTES; i++) {
        t[i] = l[i] & negate;
    }
    fe_sub(l, l, t);
    fe_sub(l, l, t); /* l or -l */
    fe_sqr(t, l);
    fe_mul(r->x, R[0].x, t);
    fe_mul(t, t, l);
    fe_mul(r->y, R[0].y, t);
    fe_decode(r->x, r->x);
    fe_decode(r->y, r->y);
}

void ladder(point *r, const uint8_t k[FE_BYTES], const point *p) {
    fe y, l;
    const uint8_t negate = scalar_pad(padded_k, k);

    fe_encode(R[0].x, p->x);
    fe_encode(R[0].y, p->y);
    fe_encode(y, p->y);
    coz_double(&R[0], &R[1]); /* the top bit is always 1 */

    for (uint16_t i = PADDED_SCALAR_BITS - 1; i-- > 0;) {
        const uint8_t b = bytes_bit(padded_k, i);
        coz_add_conjugate(&R[b], &R[b ^ 1]); /* R[1-b] = R0 + R1, R[b] = ±P */
        if (i == 0) {
            recover_z(l, R[b].y, y);
        }
        coz_add(&R[b ^ 1], &R[b]); /* R[b] = R0 + R1 ± P, twice what it was */
    }
    to_affine(r, l, negate);
}
