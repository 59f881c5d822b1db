/* Inversion by the binary extended Euclidean algorithm. It is not constant time. */
#ifndef EUCLID_H
#define EUCLID_H

#include "../bytes.h"

/* r = 1 / a modulo an odd prime m, for a < m; 0 if a is 0. r may alias a. */
#define euclid FIELD_SYMBOL(euclid)
void euclid(number r, const number a, const number m);

/* fe_inv_public for a secret a: r = blind / (a·blind), so that the algorithm sees only a random
 * number. `blind` is secret, random, not 0 mod p, and never used again. r may alias a or blind. */
#define fe_inv_blinded FIELD_SYMBOL(inv_blinded)
void fe_inv_blinded(fe r, const fe a, const fe blind);

#endif
