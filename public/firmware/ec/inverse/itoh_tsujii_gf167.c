/* Itoh and Tsujii's inversion: 1 / a = (a^(2^166 - 1))^2. Squaring is the Frobenius map here, and
 * cheap, so the chain goes by the bits of 166: 166 squarings and only 10 multiplications. */
#include "addition_chain.h"

void fe_inv(fe r, const fe a) {
    static fe t, u; /* xN = a^(2^N - 1): N ones */

    shift_in(t, a, 1, a);  /* x2 */
    shift_in(u, t, 2, t);  /* x4 */
    shift_in(u, u, 1, a);  /* x5 */
    shift_in(t, u, 5, u);  /* x10 */
    shift_in(u, t, 10, t); /* x20 */
    shift_in(t, u, 20, u); /* x40 */
    shift_in(t, t, 1, a);  /* x41 */
    shift_in(u, t, 41, t); /* x82 */
    shift_in(u, u, 1, a);  /* x83 */
    shift_in(t, u, 83, u); /* x166 */
    fe_sqr(r, t);
}
