/* Scalar multiplication with odd signed digits, ±1 to ±15. None is 0, so every digit costs the
 * same.
 *
 * Scalars and coordinates are plain little-endian integers. The caller checks that 1 <= k < n and
 * that p is on the curve; no scalar or point is exceptional. `blind` is as for fe_inv_blinded.
 * r may alias any input. Not re-entrant.
 *
 * Outside Euclid's algorithm, the instruction sequence is the same for all inputs. Digits do select
 * addresses, which costs no time on a chip without a cache, but can show in its power consumption.
 */
#ifndef BLINDED_COMB_AND_WINDOW_H
#define BLINDED_COMB_AND_WINDOW_H

#include "../../bytes.h"
#include "../../point/point.h"

/* r = k·G by the fixed-base comb with four teeth: one doubling and one addition for each digit. */
#define comb_mul FIELD_SYMBOL(comb)
void comb_mul(point *r, const number k, const fe blind);

/* r = k·p by the window method with w = 4: four doublings and one addition for each digit. */
#define window_mul FIELD_SYMBOL(window)
void window_mul(point *r, const number k, const point *p, const fe blind);

#endif
