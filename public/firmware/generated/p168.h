/* The constants of Prime-168. Generated from its record in avr-src/curves. */

/* See ec/field/field.h */
#define FIELD_SYMBOL(name) p168_##name

/* The length of a field element */
#define FE_BYTES 21

/* The length of a scalar */
#define SCALAR_BITS 169

/* See ec/field/field.h */
#define fe_add p168_add_masked

/* See ec/field/field.h */
#define fe_sub p168_sub_masked

/* See ec/field/field.h */
#define fe_mul p168_mul_hybrid

/* See ec/field/field.h */
#define fe_sqr p168_sqr_hybrid

/* See ec/field/field.h */
#define fe_decode p168_canonical

/* The curve is y² = x³ + a·x + b */
#define CURVE_A_BYTES {0xfc,0xfe,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff}

/* 4·b */
#define CURVE_4B_BYTES {0xc0,0x1}

#include "../ec/field/plain.h"
