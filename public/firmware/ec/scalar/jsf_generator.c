#include "jsf_generator.h"
#include "../point/affine_table.h"

status jsf_mul(point *r, const number k, const number l, const point *q) {
    point_from_flash(&walk_table[0], &curve_generator);
    point_encode(&walk_table[1], q);
    return jsf_sum(r, k, l);
}
