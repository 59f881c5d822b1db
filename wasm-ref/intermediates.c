#include "intermediates.h"

/* r = |a - b|. Returns whether a - b is negative. */
static bool distance(num *r, const num *a, const num *b) {
    const bool negative = num_compare(a, b) < 0;
    num_sub(r, negative ? b : a, negative ? a : b);
    return negative;
}

void karatsuba_split(karatsuba_level *r, const num *a, const num *b, uint32_t half_bits) {
    num base, low, high;
    num_power_of_two(&base, half_bits);
    num_divide(&r->a_high, &r->a_low, a, &base);
    num_divide(&r->b_high, &r->b_low, b, &base);

    const bool a_negative = distance(&r->a_difference, &r->a_low, &r->a_high);
    const bool b_negative = distance(&r->b_difference, &r->b_low, &r->b_high);
    num_set(&r->subtract, a_negative == b_negative);
    num_mul(&r->l, &r->a_low, &r->b_low);
    num_mul(&r->h, &r->a_high, &r->b_high);
    num_mul(&r->m, &r->a_difference, &r->b_difference);

    num_divide(&high, &low, &r->l, &base);
    num_add(&r->h_merged, &r->h, &high);
    num_add(&r->t, &low, &high);
    num_divide(&high, &low, &r->h, &base);
    num_add(&r->t, &r->t, &low);
    num_add(&r->t, &r->t, &high);
}

void ladder_scalar(num *r, const num *k, const num *n) {
    num negated, padding;
    num_sub(&negated, n, k);
    num_set(&padding, 3);
    num_mul(&padding, &padding, n);
    num_add(r, num_compare(k, &negated) < 0 ? k : &negated, &padding);
}

void ladder_step(point r[2], const curve *c, uint32_t bit) {
    curve_add(&r[!bit], c, &r[0], &r[1]);
    curve_add(&r[bit], c, &r[bit], &r[bit]);
}

/* The terms in which the two summation polynomials below are written. */
typedef struct {
    num u, v, s, t; /* X0·Z1, X1·Z0, X0·X1 and Z0·Z1 */
} products;

/* r += a·b */
static void add_product(num *r, const num *a, const num *b, const field *f) {
    num product;
    field_mul(&product, a, b, f);
    field_add(r, r, &product, f);
}

/* ((U - V)·x)^2 + (S - a·T)^2 = 2x·((U + V)·(S + a·T) + 2T·(A·S + b·T)) + 4b·T·(U + V + A·T) */
static bool is_odd_root(const curve *c, const products *m, const num *x) {
    const field *f = &c->f;
    num left, right, sum, at, term;
    field_add(&sum, &m->u, &m->v, f);
    field_mul(&at, &c->a, &m->t, f);

    field_sub(&term, &m->u, &m->v, f);
    field_mul(&term, &term, x, f);
    field_mul(&left, &term, &term, f);
    field_sub(&term, &m->s, &at, f);
    add_product(&left, &term, &term, f);

    field_mul(&right, &c->A, &m->s, f);
    add_product(&right, &c->b, &m->t, f);
    field_mul(&right, &right, &m->t, f);
    field_add(&right, &right, &right, f);
    field_add(&term, &m->s, &at, f);
    add_product(&right, &sum, &term, f);
    field_mul(&right, &right, x, f);
    add_product(&sum, &c->A, &m->t, f);
    field_mul(&term, &c->b, &m->t, f);
    field_add(&term, &term, &term, f);
    add_product(&right, &term, &sum, f);
    field_add(&right, &right, &right, f);
    return num_compare(&left, &right) == 0;
}

/* (S + (U + V)·x)^2 = T·(S·x + b·T) */
static bool is_binary_root(const curve *c, const products *m, const num *x) {
    const field *f = &c->f;
    num left, right;
    field_add(&left, &m->u, &m->v, f);
    field_mul(&left, &left, x, f);
    field_add(&left, &left, &m->s, f);
    field_mul(&left, &left, &left, f);
    field_mul(&right, &m->s, x, f);
    add_product(&right, &c->b, &m->t, f);
    field_mul(&right, &right, &m->t, f);
    return num_compare(&left, &right) == 0;
}

bool xz_differ_by(const curve *c, const num xz[4], const num *x) {
    products m;
    field_mul(&m.u, &xz[0], &xz[3], &c->f);
    field_mul(&m.v, &xz[2], &xz[1], &c->f);
    field_mul(&m.s, &xz[0], &xz[2], &c->f);
    field_mul(&m.t, &xz[1], &xz[3], &c->f);
    if (m.u.size + m.v.size + m.s.size + m.t.size == 0) {
        return false; /* (0 : 0) is no point */
    }
    return (field_is_binary(&c->f) ? is_binary_root : is_odd_root)(c, &m, x);
}
