/* The constants of Montgomery-192. Generated from its record in avr-src/curves. */

/* See ec/field/field.h */
#define FIELD_SYMBOL(name) mont192_##name

/* The length of a field element */
#define FE_BYTES 24

/* The length of a scalar */
#define SCALAR_BITS 190

/* p = u·2^176 + 1 */
#define OPF_U 55218

/* 2^384 mod p */
#define OPF_R_SQUARED {0x2c,0xa,0x78,0x1e,0x3a,0x24,0x85,0x91,0x2,0x63,0x5a,0xcc,0x91,0xb4,0x9e,0xc4,0xa3,0xd2,0x7b,0xc6,0x32,0xfc,0xc1,0xd6}

/* (A + 2) / 4 */
#define CURVE_A24 58369

#include "../ec/field/opf.h"
