#include "curve.h"

/* The slope of the chord through p and q, or of the tangent. Returns false if that is vertical. */
static bool slope_through(num *slope, const curve *c, const point *p, const point *q) {
    num rise, run;
    if (num_compare(&p->x, &q->x) != 0) {
        field_sub(&rise, &q->y, &p->y, &c->f);
        field_sub(&run, &q->x, &p->x, &c->f);
    } else if (field_is_binary(&c->f)) {
        if (num_compare(&p->y, &q->y) != 0) {
            return false;
        }
        field_mul(&rise, &p->x, &p->x, &c->f);
        field_add(&rise, &rise, &p->y, &c->f);
        num_copy(&run, &p->x);
    } else {
        num_set(&rise, 3);
        field_mul(&rise, &rise, &p->x, &c->f);
        field_add(&rise, &rise, &c->A, &c->f);
        field_add(&rise, &rise, &c->A, &c->f);
        field_mul(&rise, &rise, &p->x, &c->f);
        field_add(&rise, &rise, &c->a, &c->f);
        field_add(&run, &p->y, &q->y, &c->f); /* 2y, or 0 if q = -p */
        field_mul(&run, &run, &c->B, &c->f);
    }
    return field_div(slope, &rise, &run, &c->f);
}

void curve_negate(point *p, const curve *c) {
    num zero;
    num_set(&zero, 0);
    field_sub(&p->y, field_is_binary(&c->f) ? &p->x : &zero, &p->y, &c->f);
}

void curve_add(point *r, const curve *c, const point *p, const point *q) {
    num slope, x, y;
    if (p->finite.size == 0 || q->finite.size == 0) {
        *r = p->finite.size == 0 ? *q : *p;
        return;
    }
    if (!slope_through(&slope, c, p, q)) {
        num_set(&r->finite, 0);
        return;
    }
    field_mul(&x, &slope, &slope, &c->f);
    field_mul(&x, &x, &c->B, &c->f);
    if (field_is_binary(&c->f)) {
        field_add(&x, &x, &slope, &c->f);
    }
    field_sub(&x, &x, &c->A, &c->f);
    field_sub(&x, &x, &p->x, &c->f);
    field_sub(&x, &x, &q->x, &c->f);
    field_sub(&y, &x, &p->x, &c->f);
    field_mul(&y, &y, &slope, &c->f);
    field_add(&r->y, &y, &p->y, &c->f); /* the line's third point */
    num_copy(&r->x, &x);
    num_set(&r->finite, 1);
    curve_negate(r, c);
}

void curve_mul(point *r, const curve *c, const num *k, const point *p) {
    num_set(&r->finite, 0);
    for (uint32_t i = num_bits(k); i-- > 0;) {
        curve_add(r, c, r, r);
        if (num_bit(k, i)) {
            curve_add(r, c, r, p);
        }
    }
}

void curve_cubic(num *r, const curve *c, const num *x) {
    field_add(r, x, &c->A, &c->f);
    field_mul(r, r, x, &c->f);
    field_add(r, r, &c->a, &c->f);
    field_mul(r, r, x, &c->f);
    field_add(r, r, &c->b, &c->f);
}

void curve_fit(curve *c, point *p) {
    if (field_is_binary(&c->f)) {
        num excess;
        curve_cubic(&excess, c, &p->x);
        field_div(&excess, &excess, &p->x, &c->f);
        field_div(&excess, &excess, &p->x, &c->f);
        field_sub(&c->A, &c->A, &excess, &c->f);
        num_set(&p->y, 0);
        return;
    }
    curve_cubic(&c->B, c, &p->x);
    num_set(&p->y, c->B.size > 0);
}
