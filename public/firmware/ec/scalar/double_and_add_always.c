#include "double_and_add_always.h"
#include "../bytes.h"

#ifdef BINARY_FIELD
#include "../point/lopez_dahab.h"
typedef ld_point projective;
#define projective_double ld_double
#define projective_add ld_add

static inline void scale(point *r, const point *p, fe l) {
    fe_mul(r->x, p->x, l);
    fe_sqr(l, l);
    fe_mul(r->y, p->y, l);
}
#else
#include "../point/jacobian.h"
typedef jacobian projective;
#define projective_double jacobian_double
#define projective_add jacobian_add
#define scale point_scale
#endif

/* Invariant: Q[0] = m·P, where m is the part of the scalar read so far. Q[1] receives each sum, and
 * Q[2] is P. */
static projective Q[3];

#define keep FIELD_SYMBOL(keep)
static NOT_INLINED void keep(projective *r, const projective *p) {
    const uint8_t *from = (const uint8_t *)p;
    uint8_t *to = (uint8_t *)r;
    uint8_t left = sizeof(projective);

    do {
        *to++ = *from++;
        __asm__("" : "+r"(left)); /* stops the compiler from ending the loop on the secret p */
    } while (--left);
}

void double_and_add_always(point *r, const uint8_t k[(SCALAR_BITS + 7) / 8], const point *p) {
    fe l = {1};
    uint8_t at_infinity = 1;

    __builtin_memset(&Q[0], 0, sizeof Q[0]);
    point_encode(&Q[2].xy, p);
    fe_encode(Q[2].z, l);

    /* The addition fails on the point at infinity, so the first 1 bit selects P itself. It would
     * fail on equal points too, but an even multiple of P below n is never P. */
    for (uint16_t i = SCALAR_BITS; i-- > 0;) {
        const uint8_t b = bytes_bit(k, i);
        projective_double(&Q[0], &Q[0]);
        projective_add(&Q[1], &Q[0], &Q[2].xy);
        keep(&Q[0], &Q[b + (b & at_infinity)]);
        at_infinity &= b ^ 1;
    }
    fe_inv(l, Q[0].z);
    scale(r, &Q[0].xy, l);
    point_decode(r, r);
}
