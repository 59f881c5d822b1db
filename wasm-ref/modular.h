/* Arithmetic modulo any m > 1, prime or not. Operands need not be below m; results are, and may
 * alias an operand. */
#ifndef MODULAR_H
#define MODULAR_H

#include "num.h"

void mod_reduce(num *r, const num *a, const num *m);
void mod_add(num *r, const num *a, const num *b, const num *m);
void mod_sub(num *r, const num *a, const num *b, const num *m);
void mod_mul(num *r, const num *a, const num *b, const num *m);

/* r = a / b. Returns false if b has no inverse. */
bool mod_div(num *r, const num *a, const num *b, const num *m);

#endif
