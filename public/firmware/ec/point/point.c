#include "../curve.h"

void point_signed(point *r, const point *p, uint8_t negate) {
    fe minus_y = {0};

    fe_sub(minus_y, minus_y, p->y);
    *r = *p;
    bytes_select(r->y, minus_y, negate);
}

void point_from_flash(point *r, const point *p) {
    for (uint8_t i = 0; i < sizeof(point); i++) {
        ((uint8_t *)r)[i] = pgm_read_byte((const uint8_t *)p + i);
    }
    point_encode(r, r);
}

void point_scale(point *r, const point *p, const fe l) {
    fe t;

    fe_sqr(t, l);
    fe_mul(r->x, p->x, t);
    fe_mul(t, t, l);
    fe_mul(r->y, p->y, t);
}
