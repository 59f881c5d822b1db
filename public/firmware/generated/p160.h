/* The constants of secp160r1. Generated from its record in avr-src/curves. */

/* See ec/field/field.h */
#define FIELD_SYMBOL(name) p160_##name

/* The length of a field element */
#define FE_BYTES 20

/* The length of a scalar */
#define SCALAR_BITS 161

/* See ec/field/field.h */
#define fe_add p160_add_masked

/* See ec/field/field.h */
#define fe_sub p160_sub_masked

/* See ec/field/field.h */
#define fe_mul p160_mul_hybrid

/* See ec/field/field.h */
#define fe_sqr p160_sqr_hybrid

/* See ec/field/field.h */
#define fe_decode p160_canonical

/* The curve is y² = x³ + a·x + b */
#define CURVE_A_BYTES {0xfc,0xff,0xff,0x7f,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff}

/* 4·b */
#define CURVE_4B_BYTES {0x14,0xe9,0x97,0x15,0xb7,0x52,0x53,0x7,0x7e,0xe2,0xb3,0x96,0x2d,0xea,0xf5,0x52,0xf1,0xfb,0x5e,0x72}

#include "../ec/field/plain.h"
