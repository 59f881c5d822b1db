/* The field interface (field.h) over the P-192 routines that avr-src/gen/field/p192 generates.
 *
 * An element is 24 bytes, little-endian, below 2^192 but not always below p. In every routine r may
 * alias an input, and the instruction sequence is the same for all inputs. None is re-entrant. */
#include <stdint.h>

typedef uint8_t fe[FE_BYTES];

void p192_add_masked(fe r, const fe a, const fe b); /* r = a + b mod p */
void p192_sub_masked(fe r, const fe a, const fe b); /* r = a - b mod p */
void p192_mul_coc(fe r, const fe a, const fe b);    /* r = a·b mod p */
void p192_sqr_lazy(fe r, const fe a);               /* r = a^2 mod p */
void p192_canonical(fe r, const fe a);              /* r = a mod p, below p */

#define fe_add p192_add_masked
#define fe_sub p192_sub_masked
#define fe_mul p192_mul_coc
#define fe_sqr p192_sqr_lazy
#define fe_encode p192_canonical
#define fe_decode p192_canonical

/* r = 1 / a for a public a, from euclid.c. r may alias a. */
#define fe_inv_public p192_inv_public
void fe_inv_public(fe r, const fe a);
