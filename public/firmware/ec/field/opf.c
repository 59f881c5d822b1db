/* The parts of the field interface that asm/opf does not provide. All are constant time. */
#include "field.h"

/* FF if the byte is 0, and else 00. */
static inline uint8_t mask_if_zero(uint8_t byte) {
    return (uint16_t)(byte - 1) >> 8;
}

/* Zero is stored as 0 or as p, and those differ only in their lowest byte and their top two. */
uint8_t fe_zero_mask(const fe a) {
    const uint8_t low = a[0], u0 = a[FE_BYTES - 2], u1 = a[FE_BYTES - 1];
    uint8_t middle = 0;

    for (uint8_t i = 1; i < FE_BYTES - 2; i++) {
        middle |= a[i];
    }
    return mask_if_zero(middle | low | u0 | u1) |
           mask_if_zero(middle | (low ^ 1) | (u0 ^ (OPF_U & 0xff)) | (u1 ^ (OPF_U >> 8)));
}

void fe_encode(fe r, const fe a) {
    static const fe r_squared = OPF_R_SQUARED;

    fe_mul(r, a, r_squared);
}

void fe_decode(fe r, const fe a) {
    const fe one = {1};

    fe_mul(r, a, one);
    const uint8_t keep = ~fe_zero_mask(r); /* r is at most p, and p must become 0 */
    r[0] &= keep;
    r[FE_BYTES - 2] &= keep;
    r[FE_BYTES - 1] &= keep;
}
