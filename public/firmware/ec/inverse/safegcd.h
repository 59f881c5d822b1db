/* Constant-time inversion by Bernstein and Yang's division steps. safegcd.c also defines fe_inv. */
#ifndef SAFEGCD_H
#define SAFEGCD_H

#include "../bytes.h"

/* r = 1 / a mod n, for 1 <= a < n. r may alias a. Not re-entrant. */
#define order_inv FIELD_SYMBOL(order_inv)
void order_inv(number r, const number a);

#endif
