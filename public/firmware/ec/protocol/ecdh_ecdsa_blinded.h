/* ECDH (SEC 1, 3.3.1) and ECDSA (FIPS 186-4, 6.4), with their checks of keys and ranges.
 *
 * All numbers are plain and little-endian. e is the leftmost FE_BYTES of the message's hash, read
 * as a big-endian number. The caller supplies all randomness, and ensures that each blinding
 * factor is in 1..n-1. An output may alias any input. None is re-entrant.
 *
 * For inputs that they accept, ecdh and ecdsa_sign run one instruction sequence outside Euclid's
 * algorithm. */
#ifndef ECDH_ECDSA_BLINDED_H
#define ECDH_ECDSA_BLINDED_H

#include "../bytes.h"
#include "../point/point.h"
#include "signature.h"
#include "../status.h"
#include <stdbool.h>

/* The fresh randomness of one signature: k, and a blinding factor for each of the two
 * inversions. */
typedef struct {
    number k, blind_z, blind_k;
} nonce;

/* secret = the x of k·peer. */
#define ecdh FIELD_SYMBOL(ecdh)
status ecdh(number secret, const number k, const point *peer, const number blind);

#define ecdsa_sign FIELD_SYMBOL(ecdsa_sign)
status ecdsa_sign(signature *out, const number d, const number e, const nonce *random);

/* A bad key is refused. A signature that is out of range is simply not valid. */
#define ecdsa_verify FIELD_SYMBOL(ecdsa_verify)
status ecdsa_verify(bool *valid, const point *key, const number e, const signature *in);

#endif
