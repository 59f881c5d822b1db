/* The constants of Montgomery-160. Generated from its record in avr-src/curves. */

/* See ec/field/field.h */
#define FIELD_SYMBOL(name) mont160_##name

/* The length of a field element */
#define FE_BYTES 20

/* The length of a scalar */
#define SCALAR_BITS 158

/* p = u·2^144 + 1 */
#define OPF_U 52542

/* 2^320 mod p */
#define OPF_R_SQUARED {0xcc,0xd6,0x5a,0xaa,0x8a,0x56,0x51,0x7b,0xcf,0xac,0x6,0xcd,0x30,0x90,0xed,0x1b,0x72,0x7e,0x18,0x22}

/* (A + 2) / 4 */
#define CURVE_A24 41676

#include "../ec/field/opf.h"
