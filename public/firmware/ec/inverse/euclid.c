#include "euclid.h"
#include "../curve.h"

/* A row of the extended Euclidean algorithm. Invariant: remainder = factor·a mod m. */
typedef struct {
    number remainder, factor;
} row;

/* Divides a row by 2. An odd factor is first made even by adding m. */
static inline void halve(row *u, const number m, uint8_t words) {
    bytes_halve(u->remainder, 0, words);
    const uint8_t carry = u->factor[0] & 1 ? bytes_add(u->factor, m, NUMBER_WORDS) : 0;
    bytes_halve(u->factor, carry, NUMBER_WORDS);
}

void euclid(number r, const number a, const number m) {
    row rows[2] = {{.factor = {1}}};
    row *u = &rows[0], *v = &rows[1];
    uint8_t top = FE_BYTES - 1; /* above this byte, both remainders are 0 */

    bytes_copy(u->remainder, a);
    bytes_copy(v->remainder, m);
    if (bytes_zero_mask(a)) {
        bytes_copy(r, v->factor);
        return;
    }
    for (;;) {
        const uint8_t words = top / 4 + 1;
        while (!(u->remainder[0] & 1)) {
            halve(u, m, words);
        }
        while (!u->remainder[top] && !v->remainder[top]) {
            top--;
        }
        /* Both remainders are odd. Subtract the smaller row from the larger, until both are 1. */
        uint8_t i = top;
        while (i > 0 && u->remainder[i] == v->remainder[i]) {
            i--;
        }
        if (u->remainder[i] == v->remainder[i]) {
            break;
        }
        if (u->remainder[i] < v->remainder[i]) {
            row *const smaller = u;
            u = v;
            v = smaller;
        }
        bytes_sub(u->remainder, v->remainder, words);
        if (bytes_sub(u->factor, v->factor, NUMBER_WORDS)) {
            bytes_add(u->factor, m, NUMBER_WORDS);
        }
    }
    bytes_copy(r, u->factor);
}

void fe_inv_public(fe r, const fe a) {
    fe_decode(r, a);
    euclid(r, r, curve_p);
    fe_encode(r, r);
}

void fe_inv_blinded(fe r, const fe a, const fe blind) {
    fe t;

    fe_mul(t, a, blind);
    fe_decode(t, t);
    euclid(t, t, curve_p);
    fe_encode(t, t);
    fe_mul(r, t, blind);
}
