#include "jsf.h"
#include "../point/affine_table.h"
#include <stdbool.h>

/* The joint sparse form can be one digit longer than the scalars. */
#define COLUMNS (JSF_BITS + 1)

/* The table's entries. Where Q = ±P, one of the last two is the point at infinity. */
enum { P, Q, P_PLUS_Q, P_MINUS_Q, ENTRIES };
static bool is_infinite[ENTRIES];

/* Solinas's rule: the digit of a scalar that is `low` mod 8, when the other scalar is `other` mod
 * 8. An odd scalar gets the ±1 that makes its next digit 0, unless the opposite sign puts that next
 * nonzero digit in the same column as the other scalar's. */
static inline int8_t digit_of(uint8_t low, uint8_t other) {
    if (low % 2 == 0) {
        return 0;
    }
    const int8_t digit = low % 4 == 1 ? 1 : -1;
    return (low == 3 || low == 5) && other % 4 == 2 ? -digit : digit;
}

/* Column i holds the digits u of k and v of l as 3u + v. About half of all columns are 0. */
#define recode_jsf FIELD_SYMBOL(recode_jsf)
static NOT_INLINED void recode_jsf(int8_t columns[COLUMNS], const number k, const number l) {
    number rest[2];
    uint8_t carry[2] = {0, 0};

    bytes_copy(rest[0], k);
    bytes_copy(rest[1], l);
    for (uint16_t i = 0; i < COLUMNS; i++) {
        const uint8_t low[2] = {(rest[0][0] + carry[0]) & 7, (rest[1][0] + carry[1]) & 7};
        /* The remaining columns depend only on this many words of the scalars. */
        const uint8_t words = (COLUMNS + 1 - i) / 32 + 1;
        columns[i] = 0;
        for (uint8_t j = 0; j < 2; j++) {
            const int8_t digit = digit_of(low[j], low[1 - j]);
            columns[i] = 3 * columns[i] + digit;
            carry[j] = ((rest[j][0] & 1) + carry[j] - digit) >> 1;
            bytes_halve(rest[j], 0, words < NUMBER_WORDS ? words : NUMBER_WORDS);
        }
    }
}

/* walk_sum += q, including the cases where the sum is infinite or equal to q. */
static inline void add_to_sum(const point *q) {
    if (fe_zero_mask(walk_sum.z)) {
        jacobian_from_affine(&walk_sum, q);
        return;
    }
    jacobian_add(&walk_sum, &walk_sum, q);
    if (fe_zero_mask(walk_sum.z) && fe_zero_mask(walk_sum.xy.x)) {
        jacobian_from_affine(&walk_sum, q);
        jacobian_double(&walk_sum, &walk_sum);
    }
}

#define jsf_table FIELD_SYMBOL(jsf_table)
static NOT_INLINED void jsf_table(void) {
    fe z[2];

    for (uint8_t i = 0; i < 2; i++) {
        point *const entry = &walk_table[P_PLUS_Q + i];
        point_signed(entry, &walk_table[Q], -i);
        jacobian_from_affine(&walk_sum, &walk_table[P]);
        add_to_sum(entry);
        *entry = walk_sum.xy;
        is_infinite[P_PLUS_Q + i] = fe_zero_mask(walk_sum.z);
        /* A Z of 0 would make the shared inversion fail, so any nonzero value replaces it: P's
         * y. */
        bytes_copy(z[i], is_infinite[P_PLUS_Q + i] ? walk_table[P].y : walk_sum.z);
    }
    is_infinite[P] = is_infinite[Q] = false;
    make_affine(&walk_table[P_PLUS_Q], z, 2);
}

#define jsf_column FIELD_SYMBOL(jsf_column)
static NOT_INLINED void jsf_column(int8_t column) {
    static const uint8_t entry_for[] = {[1] = Q, [3 - 1] = P_MINUS_Q, [3] = P, [3 + 1] = P_PLUS_Q};
    point entry;

    if (!fe_zero_mask(walk_sum.z)) {
        jacobian_double(&walk_sum, &walk_sum);
    }
    if (column == 0) {
        return;
    }
    const uint8_t index = entry_for[column < 0 ? -column : column];
    point_signed(&entry, &walk_table[index], column < 0 ? 0xff : 0);
    if (!is_infinite[index]) {
        add_to_sum(&entry);
    }
}

#define walk_columns FIELD_SYMBOL(walk_columns)
static NOT_INLINED void walk_columns(const number k, const number l) {
    int8_t columns[COLUMNS];

    recode_jsf(columns, k, l);
    walk_sum = (jacobian){.z = {0}};
    for (uint16_t i = COLUMNS; i-- > 0;) {
        jsf_column(columns[i]);
    }
}

status jsf_sum(point *r, const number k, const number l) {
    fe inverse;

    jsf_table();
    walk_columns(k, l);
    if (fe_zero_mask(walk_sum.z)) {
        return SUM_AT_INFINITY;
    }
    fe_inv_public(inverse, walk_sum.z);
    point_scale(r, &walk_sum.xy, inverse);
    point_decode(r, r);
    return ACCEPTED;
}
