/* Unsigned integers. The reference is meant to be plainly right: it is neither fast nor constant
 * time, and it shares no code and no algorithm with the firmware. */
#ifndef NUM_H
#define NUM_H

#include <stdbool.h>
#include <stdint.h>

/* Room for the product of two 2,048-bit numbers, and one limb for division to shift into. */
#define NUM_LIMBS 130

typedef struct {
    uint32_t size;            /* limbs in use; the top one is not zero */
    uint32_t limb[NUM_LIMBS]; /* lowest first; those past `size` are unspecified */
} num;

/* In all of these a result may alias an operand. */
void num_set(num *r, uint32_t value);
void num_copy(num *r, const num *a);
int num_compare(const num *a, const num *b); /* -1, 0 or 1 */
uint32_t num_bits(const num *a);
bool num_bit(const num *a, uint32_t i);
void num_power_of_two(num *r, uint32_t exponent);
void num_add(num *r, const num *a, const num *b);
void num_sub(num *r, const num *a, const num *b); /* needs a >= b */
void num_mul(num *r, const num *a, const num *b);

/* a = quotient·b + remainder, for b > 0. The two results must be different objects. */
void num_divide(num *quotient, num *remainder, const num *a, const num *b);

#endif
