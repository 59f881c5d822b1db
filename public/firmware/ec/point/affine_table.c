#include "affine_table.h"

point walk_table[TABLE_POINTS];
jacobian walk_sum;

void make_affine(point entries[], fe z[], uint8_t count) {
    fe products[TABLE_POINTS - 1]; /* products[i] = z[0]·…·z[i] */
    uint8_t *const inverse = products[count - 1];

    bytes_copy(products[0], z[0]);
    for (uint8_t i = 1; i < count; i++) {
        fe_mul(products[i], products[i - 1], z[i]);
    }
    fe_inv_public(inverse, inverse);
    for (uint8_t i = count - 1; i > 0; i--) {
        fe_mul(products[i - 1], products[i - 1], inverse); /* 1 / z[i] */
        fe_mul(inverse, inverse, z[i]);                    /* 1 / (z[0]·…·z[i - 1]) */
        point_scale(&entries[i], &entries[i], products[i - 1]);
    }
    point_scale(&entries[0], &entries[0], inverse);
}
