/* The fixed-base comb with four teeth. unit.c includes this file. */
#include "digits.h"

/* A comb's digit is one sign from each quarter of the scalar. */
#define recode_comb FIELD_SYMBOL(recode_comb)
static NOT_INLINED void recode_comb(recoded *r, const number k) {
    number signs;

    r->negate = sign_bits(signs, k);
    for (uint8_t i = 0; i < DIGITS; i++) {
        uint8_t bits = 0;
        for (uint8_t tooth = 4; tooth-- > 0;) {
            bits = 2 * bits + (signs[tooth * (FE_BYTES / 4)] & 1);
        }
        r->digits[i] = digit_of(bits);
        bytes_halve(signs, 0, NUMBER_WORDS);
    }
}

#define comb_table FIELD_SYMBOL(comb_table)
static NOT_INLINED void comb_table(void) {
    for (uint8_t i = 0; i < TABLE_POINTS; i++) {
        point_from_flash(&walk_table[i], &curve_comb[i]);
    }
}

void comb_mul(point *r, const number k, const fe blind) {
    recoded digits;

    recode_comb(&digits, k);
    comb_table();
    walk_digits(r, &digits, 1, blind);
}
