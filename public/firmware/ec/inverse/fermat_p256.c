/* Inversion by Fermat's little theorem: a^(p-2), in 255 squarings and 12 multiplications.
 * In binary, p - 2 is 32 ones, 31 zeros, a one, 96 zeros, 94 ones, a zero and a one. */
#include "addition_chain.h"

void fe_inv(fe r, const fe a) {
    fe x2, x30, x32, t, u; /* xN = a^(2^N - 1): N ones */

    shift_in(x2, a, 1, a);
    shift_in(u, x2, 1, a);  /* x3  */
    shift_in(t, u, 3, u);   /* x6  */
    shift_in(x30, t, 6, t); /* x12 */
    shift_in(t, x30, 3, u); /* x15 */
    shift_in(x30, t, 15, t);
    shift_in(x32, x30, 2, x2);

    shift_in(t, x32, 32, a);  /* 32 ones, 31 zeros, a one */
    shift_in(t, t, 128, x32); /* 96 zeros, 32 ones        */
    shift_in(t, t, 32, x32);  /* 64 ones                  */
    shift_in(t, t, 30, x30);  /* 94 ones                  */
    fe_sqr(t, t);
    fe_sqr(t, t);
    fe_mul(r, t, a); /* a zero and a one */
}
