/* The field interface (field.h) for a field whose elements are stored as they are, for a header
 * that first defines FE_BYTES, FIELD_SYMBOL and the names of the routines.
 *
 * In every routine r may alias an input, and the instruction sequence is the same for all inputs.
 * None is re-entrant. A prime field's elements may exceed p, until fe_decode. */
#include <stdint.h>

typedef uint8_t fe[FE_BYTES];

void fe_add(fe r, const fe a, const fe b);
void fe_sub(fe r, const fe a, const fe b);
void fe_mul(fe r, const fe a, const fe b);
void fe_sqr(fe r, const fe a);

static inline void fe_encode(fe r, const fe a) {
    for (uint8_t i = 0; i < FE_BYTES; i++) {
        r[i] = a[i];
    }
}

#ifdef fe_decode
void fe_decode(fe r, const fe a);
#else
#define fe_decode fe_encode
#endif

/* These fields have only a constant-time inversion, so public values use it too. */
#define fe_inv_public fe_inv
