/* The rolled library of asm/opf, for any p = u·2^(n - 16) + 1; and the field interface (field.h)
 * over it, for a header that first defines FE_BYTES, OPF_U, OPF_R_SQUARED and FIELD_SYMBOL.
 *
 * An element is `words` 32-bit words, from 2 to 64, so n = 32·words. It is little-endian, and below
 * 2^n but not always below p. u is at least 2^15. The value v is stored as v·2^n mod p. In every
 * routine r may alias an input, and all are re-entrant. */
#include <stdint.h>

/* In the next five routines the instruction sequence depends only on `words`. p need not be prime.
 */
void opf_add_masked(uint8_t *r, const uint8_t *a, const uint8_t *b, uint8_t words, uint16_t u);
void opf_sub_masked(uint8_t *r, const uint8_t *a, const uint8_t *b, uint8_t words, uint16_t u);
/* r = a·b / 2^n and r = a^2 / 2^n mod p. With b = 1, r is at most p. */
void opf_mul_fips(uint8_t *r, const uint8_t *a, const uint8_t *b, uint8_t words, uint16_t u);
void opf_sqr_fips(uint8_t *r, const uint8_t *a, uint8_t words, uint16_t u);
/* r = a·c mod p, with no division by 2^n. */
void opf_mul16_rolled(uint8_t *r, const uint8_t *a, uint16_t c, uint8_t words, uint16_t u);

/* r = 2^2n / a mod p, below p. If a has no inverse, r is unspecified. The time depends on a. */
void opf_inv_euclid(uint8_t *r, const uint8_t *a, uint8_t words, uint16_t u);

typedef uint8_t fe[FE_BYTES];

#define fe_add(r, a, b) opf_add_masked(r, a, b, FE_BYTES / 4, OPF_U)
#define fe_sub(r, a, b) opf_sub_masked(r, a, b, FE_BYTES / 4, OPF_U)
#define fe_mul(r, a, b) opf_mul_fips(r, a, b, FE_BYTES / 4, OPF_U)
#define fe_sqr(r, a) opf_sqr_fips(r, a, FE_BYTES / 4, OPF_U)
#define fe_mul16(r, a, c) opf_mul16_rolled(r, a, c, FE_BYTES / 4, OPF_U)
#define fe_inv_public(r, a) opf_inv_euclid(r, a, FE_BYTES / 4, OPF_U)

#define fe_encode FIELD_SYMBOL(encode)
#define fe_decode FIELD_SYMBOL(decode)
void fe_encode(fe r, const fe a);
void fe_decode(fe r, const fe a);
