/* Inversion by Fermat's little theorem: a^(p-2), in 159 squarings and 12 multiplications.
 * In binary, p - 2 is 128 ones, a zero, 29 ones, a zero and a one. */
#include "addition_chain.h"

void fe_inv(fe r, const fe a) {
    static fe x2, x3, x12, x29, t, u; /* xN = a^(2^N - 1): N ones */

    shift_in(x2, a, 1, a);
    shift_in(x3, x2, 1, a);
    shift_in(t, x3, 3, x3); /* x6 */
    shift_in(x12, t, 6, t);
    shift_in(t, x12, 12, x12); /* x24 */
    shift_in(t, t, 3, x3);     /* x27 */
    shift_in(x29, t, 2, x2);
    shift_in(u, x29, 29, x29); /* x58 */
    shift_in(t, u, 58, u);     /* x116 */
    shift_in(t, t, 12, x12);   /* x128 */

    shift_in(t, t, 30, x29); /* a zero and 29 ones */
    shift_in(t, t, 2, a);    /* a zero and a one */
    fe_encode(r, t);
}
