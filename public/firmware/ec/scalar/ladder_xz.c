#include "../bytes.h"
#include "../point/xz.h"

/* Invariant: R[0] = m·P and R[1] = (m + 1)·P, where m is the part of the scalar read so far. */
static xz_point R[2];

void xz_ladder(fe r, const uint8_t k[(SCALAR_BITS + 7) / 8], const fe x) {
    fe base = {1};

    /* The formulas hold for the point at infinity, so a leading 0 of k is a bit like any other. */
    __builtin_memset(R[0].z, 0, FE_BYTES);
    fe_encode(R[0].x, base);
    fe_encode(base, x);
    bytes_copy(R[1].x, base);
    bytes_copy(R[1].z, R[0].x);

    for (uint16_t i = SCALAR_BITS; i-- > 0;) {
        const uint8_t b = bytes_bit(k, i);
        xz_add(&R[b ^ 1], &R[0], &R[1], base);
        xz_double(&R[b], &R[b]);
    }
    fe_inv_public(base, R[0].z);
    fe_mul(r, R[0].x, base);
    fe_decode(r, r);
}
