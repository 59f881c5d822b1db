/* x-only arithmetic, and the Montgomery ladder over it. The two formulas are in xz_montgomery.c,
 * xz_odd.c or xz_binary.c, according to the curve's form. The field's header defines
 * SCALAR_BITS. */
#ifndef XZ_H
#define XZ_H

#include "../field/field.h"

/* The points whose x is X / Z, in the field's stored form. Z = 0 is the point at infinity. */
typedef struct {
    fe x, z;
} xz_point;

/* r = p + q, given the affine x of p - q. r may alias any input. Constant time. */
#define xz_add FIELD_SYMBOL(differential_add)
void xz_add(xz_point *r, const xz_point *p, const xz_point *q, const fe difference);

/* r = 2p. r may alias p. Constant time. */
#define xz_double FIELD_SYMBOL(xz_double)
void xz_double(xz_point *r, const xz_point *p);

/* r = the x of k·P, given the x of P. k is a plain integer, and r and x are fully reduced.
 *
 * The caller checks that 1 <= k < n, and that P is on the curve and not of order 2 or 4. r may
 * alias an input. Not re-entrant. Key bits select addresses.
 *
 * The instruction sequence is the same for all inputs, but for the final inversion over an Optimal
 * Prime Field. That uses the Euclidean algorithm and, as in the paper, is not blinded: its time
 * depends on k. */
#define xz_ladder FIELD_SYMBOL(ladder)
void xz_ladder(fe r, const uint8_t k[(SCALAR_BITS + 7) / 8], const fe x);

#endif
