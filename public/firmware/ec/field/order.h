/* Arithmetic modulo the group order n. r may alias an operand, and is below n. Constant time. */
#ifndef ORDER_H
#define ORDER_H

#include "../bytes.h"
#include <stdbool.h>

/* Whether 1 <= a < n. */
#define order_contains FIELD_SYMBOL(order_contains)
bool order_contains(const number a);

/* r = (r + carry·256^FE_BYTES) mod n. The sum must be below 2n, as it always is when carry is 0. */
#define order_reduce FIELD_SYMBOL(order_reduce)
void order_reduce(number r, uint8_t carry);

/* r = a·b mod n, for any a, and b < n. */
#define order_mul FIELD_SYMBOL(order_mul)
void order_mul(number r, const number a, const number b);

#endif
