#include "euclid.h"
#include "../curve.h"

/* Throughout, rest = factor·a mod m. */
typedef struct {
    number rest, factor;
} row;

/* Divides a row by 2. An odd factor is first made even by adding m. */
static inline void halve(row *u, const number m, uint8_t words) {
    bytes_halve(u->rest, 0, words);
    const uint8_t carry = u->factor[0] & 1 ? bytes_add(u->factor, m, NUMBER_WORDS) : 0;
    bytes_halve(u->factor, carry, NUMBER_WORDS);
}

void euclid(number r, const number a, const number m) {
    row rows[2] = {{.factor = {1}}};
    row *u = &rows[0], *v = &rows[1];
    uint8_t top = FE_BYTES - 1; /* above this byte, both rests are 0 */

    bytes_copy(u->rest, a);
    bytes_copy(v->rest, m);
    if (bytes_zero_mask(a)) {
        bytes_copy(r, v->factor);
        return;
    }
    for (;;) {
        const uint8_t words = top / 4 + 1;
        while (!(u->rest[0] & 1)) {
            halve(u, m, words);
        }
        while (!u->rest[top] && !v->rest[top]) {
            top--;
        }
        /* Both rests are odd. The larger loses the smaller, until both are 1. */
        uint8_t i = top;
        while (i > 0 && u->rest[i] == v->rest[i]) {
            i--;
        }
        if (u->rest[i] == v->rest[i]) {
            break;
        }
        if (u->rest[i] < v->rest[i]) {
            row *const smaller = u;
            u = v;
            v = smaller;
        }
        bytes_sub(u->rest, v->rest, words);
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
