/* ECDH and ECDSA as SEC 1 defines them, on a curve of prime order. */
#ifndef PROTOCOLS_H
#define PROTOCOLS_H

#include "curve.h"

typedef struct {
    curve c;
    point generator;
    num n;
} group;

/* OK, or the first check that the inputs fail. A result is valid only with OK. */
typedef enum {
    OK,
    BAD_K,
    BAD_D,
    BAD_X,
    BAD_Y,
    OFF_CURVE,
    NO_FINITE_SUM,
    ZERO_IN_SIGNATURE,
} verdict;

/* r = k·G + l·q, as two separate multiples. */
verdict group_combine(point *r, const group *g, const num *k, const num *l, const point *q);

verdict ecdh(num *secret, const group *g, const num *k, const point *peer);

/* A signature is r and then s. */
verdict ecdsa_sign(num signature[2], const group *g, const num *d, const num *e, const num *k);
verdict ecdsa_verify(num *valid, const group *g, const point *key, const num *e,
                     const num signature[2]);

#endif
