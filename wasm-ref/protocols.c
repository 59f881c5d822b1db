#include "protocols.h"
#include "modular.h"

static bool is_scalar(const group *g, const num *k) {
    return k->size > 0 && num_compare(k, &g->n) < 0;
}

static verdict key_verdict(const curve *c, const point *key) {
    num left, right;
    if (num_compare(&key->x, &c->f.p) >= 0) {
        return BAD_X;
    }
    if (num_compare(&key->y, &c->f.p) >= 0) {
        return BAD_Y;
    }
    mod_mul(&left, &key->y, &key->y, &c->f.p);
    mod_mul(&left, &left, &c->B, &c->f.p);
    curve_cubic(&right, c, &key->x);
    return num_compare(&left, &right) == 0 ? OK : OFF_CURVE;
}

verdict group_combine(point *r, const group *g, const num *k, const num *l, const point *q) {
    point second;
    curve_mul(r, &g->c, k, &g->generator);
    curve_mul(&second, &g->c, l, q);
    curve_add(r, &g->c, r, &second);
    return r->finite.size > 0 ? OK : NO_FINITE_SUM;
}

verdict ecdh(num *secret, const group *g, const num *k, const point *peer) {
    point shared;
    const verdict found = is_scalar(g, k) ? key_verdict(&g->c, peer) : BAD_K;
    if (found == OK) {
        curve_mul(&shared, &g->c, k, peer);
        num_copy(secret, &shared.x);
    }
    return found;
}

verdict ecdsa_sign(num signature[2], const group *g, const num *d, const num *e, const num *k) {
    num *const r = &signature[0], *const s = &signature[1];
    point commitment;
    if (!is_scalar(g, d) || !is_scalar(g, k)) {
        return is_scalar(g, d) ? BAD_K : BAD_D;
    }
    curve_mul(&commitment, &g->c, k, &g->generator);
    mod_reduce(r, &commitment.x, &g->n);
    mod_mul(s, r, d, &g->n);
    mod_add(s, s, e, &g->n);
    mod_div(s, s, k, &g->n);
    return r->size > 0 && s->size > 0 ? OK : ZERO_IN_SIGNATURE;
}

verdict ecdsa_verify(num *valid, const group *g, const point *key, const num *e,
                     const num signature[2]) {
    const num *const r = &signature[0], *const s = &signature[1];
    num u, v;
    point commitment;
    const verdict found = key_verdict(&g->c, key);
    num_set(valid, 0);
    if (found != OK || !is_scalar(g, r) || !is_scalar(g, s)) {
        return found;
    }
    mod_div(&u, e, s, &g->n);
    mod_div(&v, r, s, &g->n);
    if (group_combine(&commitment, g, &u, &v, key) == OK) {
        mod_reduce(&u, &commitment.x, &g->n);
        num_set(valid, num_compare(&u, r) == 0);
    }
    return OK;
}
