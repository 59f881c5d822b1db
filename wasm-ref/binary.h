/* Fields of characteristic 2, of degree below 256. */
#ifndef BINARY_H
#define BINARY_H

#include "field.h"

void binary_add(num *r, const num *a, const num *b);
void binary_mul(num *r, const num *a, const num *b, const field *f);
void binary_div(num *r, const num *a, const num *b, const field *f); /* needs b != 0 */

#endif
