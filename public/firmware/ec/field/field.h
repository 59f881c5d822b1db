/* The field interface over which the curve code is written. It is compiled once for each field,
 * with FIELD naming a header that defines:
 *
 *   fe, FE_BYTES                     an element in its stored form
 *   fe_add, fe_sub, fe_mul, fe_sqr   destination first; it may alias an operand
 *   fe_encode, fe_decode             from and to a plain integer below p
 *   fe_inv_public                    where needed: 1 / a, in a time that depends on a
 *   FIELD_SYMBOL(name)               a symbol that no other field's build uses */
#ifndef FIELD_H
#define FIELD_H

#include FIELD

/* Stops the compiler from inlining or cloning a function, so that the explorer can show its
 * calls. */
#define NOT_INLINED __attribute__((noinline, noclone))

/* r = 1 / a, or 0 if a is 0 mod p. r may alias a. Constant time. Not every field has it. */
#define fe_inv FIELD_SYMBOL(inv)
void fe_inv(fe r, const fe a);

/* FF if a is 0 mod p, and else 00. Constant time. Not every field has it. */
#define fe_zero_mask FIELD_SYMBOL(zero_mask)
uint8_t fe_zero_mask(const fe a);

#endif
