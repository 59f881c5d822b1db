/* Points with two coordinates. They are in the field's stored form unless said otherwise. */
#ifndef POINT_H
#define POINT_H

#include "../field/field.h"

typedef struct {
    fe x, y;
} point;

/* r = p, or -p if the mask is FF. r may alias p. Constant time. */
#define point_signed FIELD_SYMBOL(point_signed)
void point_signed(point *r, const point *p, uint8_t negate);

/* r = a point in flash, whose coordinates are plain integers. */
#define point_from_flash FIELD_SYMBOL(point_from_flash)
void point_from_flash(point *r, const point *p);

/* From and to plain integers below p. r may alias p. */
static inline void point_encode(point *r, const point *p) {
    fe_encode(r->x, p->x);
    fe_encode(r->y, p->y);
}

static inline void point_decode(point *r, const point *p) {
    fe_decode(r->x, p->x);
    fe_decode(r->y, p->y);
}

/* r = (x·l^2, y·l^3): the same Jacobian point, with its Z multiplied by l. r may alias p. */
#define point_scale FIELD_SYMBOL(point_scale)
void point_scale(point *r, const point *p, const fe l);

#endif
