/* The constants of OEF-176. Generated from its record in avr-src/curves. */

/* See ec/field/field.h */
#define FIELD_SYMBOL(name) oef176_##name

/* The length of a field element */
#define FE_BYTES 22

/* The length of a scalar */
#define SCALAR_BITS 176

/* See ec/field/field.h */
#define fe_add oef176_add_masked

/* See ec/field/field.h */
#define fe_sub oef176_sub_masked

/* See ec/field/field.h */
#define fe_mul oef176_mul_catchers

/* See ec/field/field.h */
#define fe_sqr oef176_sqr_catchers

/* The curve is y² = x³ + a·x + b */
#define CURVE_A_BYTES {0x7c,0xff}

/* 4·b */
#define CURVE_4B_BYTES {0x10,0x0,0x4}

/* The characteristic */
#define OEF_P 65407u

/* The powers of X^(p − 1) = 3^((p − 1) / 11) */
#define OEF_ROOTS {1,16825,64536,62000,39164,24182,30610,63939,24746,35895,30544}

#include "../ec/field/plain.h"
