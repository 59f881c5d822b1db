/* The constants of oef176. Generated from avr-src/gen/fields. */

/* See field.h */
#define FIELD_SYMBOL(name) oef176_##name

/* The length of an element */
#define FE_BYTES 22

/* See field.h */
#define fe_add oef176_add_masked

/* See field.h */
#define fe_sub oef176_sub_masked

/* See field.h */
#define fe_mul oef176_mul_catchers

/* See field.h */
#define fe_sqr oef176_sqr_catchers

/* The length of the generator’s order */
#define SCALAR_BITS 176

/* The curve is y² = x³ + a·x + b */
#define CURVE_A_BYTES {0x7c,0xff}

/* 4·b */
#define CURVE_4B_BYTES {0x10,0x0,0x4}

/* The characteristic */
#define OEF_P 65407u

/* The powers of X^(p − 1) = 3^((p − 1) / 11) */
#define OEF_ROOTS {1,16825,64536,62000,39164,24182,30610,63939,24746,35895,30544}

#include "../ec/plain_field.h"
