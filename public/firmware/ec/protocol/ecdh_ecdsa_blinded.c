#include "ecdh_ecdsa_blinded.h"
#include "../curve.h"
#include "../inverse/euclid.h"
#include "../point/jacobian.h"
#include "../scalar/jsf_generator.h"
#include "key.h"
#include "../field/order.h"
#include "../scalar/blinded/comb_and_window.h"

status ecdh(number secret, const number k, const point *peer, const number blind) {
    point shared;

    if (!order_contains(k)) {
        return K_OUT_OF_RANGE;
    }
    const status verdict = check_key(peer);
    if (verdict != ACCEPTED) {
        return verdict;
    }
    window_mul(&shared, k, peer, blind);
    bytes_copy(secret, shared.x);
    return ACCEPTED;
}

status ecdsa_sign(signature *out, const number d, const number e, const nonce *random) {
    point p;
    number s, t;
    uint8_t *const r = p.x;

    if (!order_contains(d)) {
        return D_OUT_OF_RANGE;
    }
    if (!order_contains(random->k)) {
        return K_OUT_OF_RANGE;
    }
    comb_mul(&p, random->k, random->blind_z);
    order_reduce(r, 0); /* r = x of k·G, mod n */

    bytes_copy(t, e);
    order_reduce(t, 0);
    order_mul(s, r, d);
    order_reduce(s, bytes_add(s, t, NUMBER_WORDS)); /* e + r·d */

    order_mul(t, random->k, random->blind_k);
    euclid(t, t, curve_n);
    order_mul(t, t, random->blind_k); /* 1 / k */
    order_mul(s, s, t);

    if (bytes_zero_mask(r) | bytes_zero_mask(s)) {
        return SIGNATURE_HAS_ZERO;
    }
    bytes_copy(out->r, r);
    bytes_copy(out->s, s);
    return ACCEPTED;
}

static inline bool is_signature_of(const point *key, const number e, const signature *in) {
    point p;
    number u, v;

    if (!order_contains(in->r) || !order_contains(in->s)) {
        return false;
    }
    euclid(v, in->s, curve_n);
    order_mul(u, e, v);     /* u = e / s */
    order_mul(v, in->r, v); /* v = r / s */
    if (jsf_mul(&p, u, v, key) != ACCEPTED) {
        return false;
    }
    order_reduce(p.x, 0);
    bytes_sub(p.x, in->r, NUMBER_WORDS);
    return bytes_zero_mask(p.x); /* the x of u·G + v·key is r, mod n */
}

status ecdsa_verify(bool *valid, const point *key, const number e, const signature *in) {
    const status verdict = check_key(key);
    if (verdict == ACCEPTED) {
        *valid = is_signature_of(key, e, in);
    }
    return verdict;
}
