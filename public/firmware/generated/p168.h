/* The constants of p168. Generated from avr-src/gen/fields. */

/* See field.h */
#define FIELD_SYMBOL(name) p168_##name

/* The length of an element */
#define FE_BYTES 21

/* See field.h */
#define fe_add p168_add_masked

/* See field.h */
#define fe_sub p168_sub_masked

/* See field.h */
#define fe_mul p168_mul_hybrid

/* See field.h */
#define fe_sqr p168_sqr_hybrid

/* See field.h */
#define fe_decode p168_canonical

/* The length of the generator’s order */
#define SCALAR_BITS 169

/* The curve is y² = x³ + a·x + b */
#define CURVE_A_BYTES {0xfc,0xfe,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff}

/* 4·b */
#define CURVE_4B_BYTES {0xc0,0x1}

#include "../ec/plain_field.h"
