/* Inversion by Fermat's little theorem: a^(p-2), in 167 squarings and 12 multiplications.
 * In binary, p - 2 is 159 ones, a zero, six ones, a zero and a one. */
#include "addition_chain.h"

void fe_inv(fe r, const fe a) {
    static fe x3, x6, x12, x48, t; /* xN = a^(2^N - 1): N ones */

    shift_in(t, a, 1, a); /* x2 */
    shift_in(x3, t, 1, a);
    shift_in(x6, x3, 3, x3);
    shift_in(x12, x6, 6, x6);
    shift_in(t, x12, 12, x12); /* x24 */
    shift_in(x48, t, 24, t);
    shift_in(t, x48, 48, x48); /* x96 */
    shift_in(t, t, 48, x48);   /* x144 */
    shift_in(t, t, 12, x12);   /* x156 */
    shift_in(t, t, 3, x3);     /* x159 */

    shift_in(t, t, 7, x6); /* a zero and six ones */
    shift_in(t, t, 2, a);  /* a zero and a one */
    fe_encode(r, t);
}
