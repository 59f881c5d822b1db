#include "glv.h"
#include "../point/affine_table.h"

typedef uint8_t half[GLV_BYTES];

static const struct { half a1, minus_b1, a2, b2; } basis = GLV_BASIS;

/* b2 / n and -b1 / n, with FE_BYTES + 1 bytes after the point. */
static const half quotients[2] = GLV_QUOTIENTS;

/* k1 and k2, in two's complement. */
static number glv_halves[2];

typedef uint8_t product[FE_BYTES + GLV_BYTES];

/* r = a·b, for an a of `length` bytes. */
#define multiply FIELD_SYMBOL(multiply)
static NOT_INLINED void multiply(product r, const uint8_t *a, uint8_t length, const half b) {
    __builtin_memset(r, 0, sizeof(product));
    for (uint8_t i = 0; i < length; i++) {
        uint8_t carry = 0;
        for (uint8_t j = 0; j < GLV_BYTES; j++) {
            const uint16_t sum = (uint16_t)a[i] * b[j] + r[i + j] + carry;
            r[i + j] = (uint8_t)sum;
            carry = sum >> 8;
        }
        r[i + GLV_BYTES] = carry;
    }
}

/* c = k·quotient, rounded to the nearest whole number. */
static inline void round_product(half c, const number k, const half quotient) {
    product t;

    multiply(t, k, FE_BYTES, quotient);
    uint16_t carry = t[FE_BYTES] >> 7;
    for (uint8_t i = 0; i < GLV_BYTES - 1; i++) {
        carry += t[FE_BYTES + 1 + i];
        c[i] = (uint8_t)carry;
        carry >>= 8;
    }
    c[GLV_BYTES - 1] = carry;
}

/* (k1, k2) = (k, 0) - c1·(a1, b1) - c2·(a2, b2). Any c1 and c2 give k1 + k2·λ = k mod n, and these
 * bring (k1, k2) closest to (0, 0). k1 and k2 are short, so only the low bytes of the products
 * count. */
#define decompose FIELD_SYMBOL(decompose)
static NOT_INLINED void decompose(number k1, number k2, const number k) {
    half c1, c2;
    product t;

    round_product(c1, k, quotients[0]);
    round_product(c2, k, quotients[1]);

    bytes_copy(k1, k);
    multiply(t, c1, GLV_BYTES, basis.a1);
    bytes_sub(k1, t, NUMBER_WORDS);
    multiply(t, c2, GLV_BYTES, basis.a2);
    bytes_sub(k1, t, NUMBER_WORDS);

    multiply(t, c1, GLV_BYTES, basis.minus_b1);
    bytes_copy(k2, t);
    multiply(t, c2, GLV_BYTES, basis.b2);
    bytes_sub(k2, t, NUMBER_WORDS);
}

#define endomorphism FIELD_SYMBOL(endomorphism)
static NOT_INLINED void endomorphism(point *r, const point *p) {
    static const fe beta = GLV_BETA;

    fe_mul(r->x, p->x, beta);
    bytes_copy(r->y, p->y);
}

void glv_mul(point *r, const number k, const point *p) {
    decompose(glv_halves[0], glv_halves[1], k);
    point_encode(&walk_table[0], p);
    endomorphism(&walk_table[1], &walk_table[0]);
    jsf_sum(r, glv_halves[0], glv_halves[1]);
}
