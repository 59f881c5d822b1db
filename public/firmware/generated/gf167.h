/* The constants of Binary-167. Generated from its record in avr-src/curves. */

/* See ec/field/field.h */
#define FIELD_SYMBOL(name) gf167_##name

/* The length of a field element */
#define FE_BYTES 21

/* The length of a scalar */
#define SCALAR_BITS 165

/* See ec/field/field.h */
#define fe_add gf167_add_xor

/* See ec/field/field.h */
#define fe_sub gf167_add_xor

/* See ec/field/field.h */
#define fe_mul gf167_mul_comb

/* See ec/field/field.h */
#define fe_sqr gf167_sqr_table

/* The curve is y² + x·y = x³ + b */
#define BINARY_FIELD 1

/* b */
#define CURVE_B_BYTES {0xff,0x7,0x27,0x81,0x94,0x68,0xe,0x6e,0xc0,0x45,0x31,0x63,0x62,0x1a,0x61,0xb4,0x10,0x51,0xed,0x87,0x64}

/* The square root of b */
#define CURVE_ROOT_B_BYTES {0x36,0x13,0x86,0xa2,0xb8,0x95,0x48,0x69,0xd4,0x3b,0x7a,0x42,0x5a,0x94,0x5b,0xd2,0xb,0x9b,0x48,0x72,0x1a}

#include "../ec/field/plain.h"
