/* The constants of Montgomery-224. Generated from its record in avr-src/curves. */

/* See ec/field/field.h */
#define FIELD_SYMBOL(name) mont224_##name

/* The length of a field element */
#define FE_BYTES 28

/* The length of a scalar */
#define SCALAR_BITS 222

/* p = u·2^208 + 1 */
#define OPF_U 50643

/* 2^448 mod p */
#define OPF_R_SQUARED {0x5d,0xda,0x2c,0xed,0xc3,0x63,0x78,0x28,0x1e,0x46,0x4b,0xb7,0xb4,0xfe,0xff,0x5a,0xda,0x2c,0xed,0xc3,0x63,0x78,0x28,0x1e,0x46,0x4b,0x5e,0x40}

/* (A + 2) / 4 */
#define CURVE_A24 6774

#include "../ec/field/opf.h"
