#ifndef KEY_H
#define KEY_H

#include "../curve.h"
#include "../status.h"

/* Validates a public key. The curve's order is prime, so every point on it is a valid key. */
#define check_key FIELD_SYMBOL(check_key)
static NOT_INLINED status check_key(const point *key) {
    point p;
    fe t;

    if (!bytes_below(key->x, curve_p)) {
        return X_NOT_BELOW_P;
    }
    if (!bytes_below(key->y, curve_p)) {
        return Y_NOT_BELOW_P;
    }
    point_encode(&p, key);
    fe_sqr(p.y, p.y);
    fe_sqr(t, p.x);
    fe_mul(t, t, p.x);
    fe_sub(p.y, p.y, t);
    fe_add(p.y, p.y, p.x);
    fe_add(p.y, p.y, p.x);
    fe_add(p.y, p.y, p.x);
    fe_encode(t, curve_b);
    fe_sub(p.y, p.y, t); /* y^2 - x^3 + 3x - b */
    return fe_zero_mask(p.y) ? ACCEPTED : NOT_ON_CURVE;
}

#endif
