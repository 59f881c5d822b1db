/* The intermediate values of the firmware's methods, computed from their definitions alone. */
#ifndef INTERMEDIATES_H
#define INTERMEDIATES_H

#include "curve.h"

/* One level of subtractive Karatsuba. */
typedef struct {
    num a_low, a_high, a_difference; /* the difference is absolute */
    num b_low, b_high, b_difference;
    num l, h, m;  /* the products of the low halves, the high halves and the differences */
    num subtract; /* 1 if both differences are negative or neither is, else 0 */
    num h_merged; /* H plus the high half of L */
    num t;        /* both halves of L plus both halves of H */
} karatsuba_level;

void karatsuba_split(karatsuba_level *r, const num *a, const num *b, uint32_t half_bits);

/* r = min(k, n - k) + 3n, the padded scalar of the co-Z ladder. */
void ladder_scalar(num *r, const num *k, const num *n);

/* One ladder step: R[0] = m·P and R[1] = (m + 1)·P, with m replaced by 2m + bit. */
void ladder_step(point r[2], const curve *c, uint32_t bit);

/* Whether the points (X0 : Z0) and (X1 : Z1) have a sum or a difference with this x. Those two are
 * the roots of a quadratic (Semaev's third summation polynomial), and x alone cannot tell them
 * apart. */
bool xz_differ_by(const curve *c, const num xz[4], const num *x);

#endif
