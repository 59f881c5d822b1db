/* Any finite field: F_p[X] / (X^degree - tail), which for degree 1 is the integers modulo p. A
 * polynomial is packed into one number, with its constant term lowest. A coefficient takes one bit
 * where p is 2, and else 16. Results may alias operands. */
#ifndef FIELD_H
#define FIELD_H

#include "num.h"

/* All three members are numbers, so that a caller needs to know only one layout. */
typedef struct {
    num p, degree, tail;
} field;

bool field_is_binary(const field *f);

void field_add(num *r, const num *a, const num *b, const field *f);
void field_sub(num *r, const num *a, const num *b, const field *f);
void field_mul(num *r, const num *a, const num *b, const field *f);

/* r = a / b. Returns false if b has no inverse. */
bool field_div(num *r, const num *a, const num *b, const field *f);

#endif
