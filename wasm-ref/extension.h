/* Extensions of F_p, for an odd p below 2^16, of degree below 16. */
#ifndef EXTENSION_H
#define EXTENSION_H

#include "field.h"

/* r = a + times·b */
void extension_add(num *r, const num *a, const num *b, uint32_t times, const field *f);
void extension_mul(num *r, const num *a, const num *b, const field *f);
void extension_div(num *r, const num *a, const num *b, const field *f); /* needs b != 0 */

#endif
