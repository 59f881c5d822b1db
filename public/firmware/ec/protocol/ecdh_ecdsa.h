/* ECDH and ECDSA as in ecdh_ecdsa_blinded.h, but with no blinding factors: safegcd needs none.
 * For inputs that they accept, ecdh and ecdsa_sign each run one instruction sequence. */
#ifndef ECDH_ECDSA_H
#define ECDH_ECDSA_H

#include "../point/point.h"
#include "signature.h"
#include "../status.h"
#include <stdbool.h>

/* secret = the x of k·peer. */
#define ecdh FIELD_SYMBOL(ecdh)
status ecdh(number secret, const number k, const point *peer);

/* k must be fresh and random for each signature. */
#define ecdsa_sign FIELD_SYMBOL(ecdsa_sign)
status ecdsa_sign(signature *out, const number d, const number e, const number k);

/* A bad key is refused. A signature that is out of range is simply not valid. */
#define ecdsa_verify FIELD_SYMBOL(ecdsa_verify)
status ecdsa_verify(bool *valid, const point *key, const number e, const signature *in);

#endif
