/* The P-256 field routines that avr-src/gen/field/p256 generates.
 *
 * An element is 32 bytes, little-endian, below 2^256 but not always below p. In every routine r may
 * alias an input. In all but one, the instruction sequence is the same for all inputs. None is
 * re-entrant. */
#ifndef P256_H
#define P256_H

#include <stdint.h>

typedef uint8_t fe[FE_BYTES];

/* r = a + b and r = a - b mod p, in either representation. */
void p256_add_masked(fe r, const fe a, const fe b);
void p256_sub_masked(fe r, const fe a, const fe b);

/* DELIBERATELY LEAKY, for teaching: the same sum, but it subtracts p only when it must. */
void p256_add_branching(fe r, const fe a, const fe b);

/* The range-shifted representation stores v as v·2^128 mod p. */
void p256_mul_rsr(fe r, const fe a, const fe b); /* r = a·b / 2^128 mod p        */
void p256_sqr_rsr(fe r, const fe a);             /* r = a^2 / 2^128 mod p        */
void p256_encode_rsr(fe r, const fe a);          /* r = a·2^128 mod p            */
void p256_decode_rsr(fe r, const fe a);          /* r = a / 2^128 mod p, below p */

/* The plain representation stores v as v. */
void p256_mul_karatsuba(fe r, const fe a, const fe b); /* r = a·b mod p        */
void p256_sqr_karatsuba(fe r, const fe a);             /* r = a^2 mod p        */
void p256_canonical(fe r, const fe a);                 /* r = a mod p, below p */

#endif
