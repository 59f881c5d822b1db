/* Each co-Z addition of 2P gives the sum and 2P a new common Z: the old Z times the difference of
 * their X. So only the last Z is inverted, and those ratios give the inverses of all the others. */
#include "odd_multiples.h"
#include "coz.h"

point walk_table[MAX_MULTIPLES];

void odd_multiples(const point *p, uint8_t count) {
    fe z, ratios[MAX_MULTIPLES - 1];
    point twice;

    point_encode(&walk_table[0], p);
    walk_table[1] = walk_table[0];
    coz_double(&walk_table[1], &twice);
    fe_add(z, walk_table[0].y, walk_table[0].y);
    for (uint8_t i = 1; i < count; i++) {
        if (i > 1) {
            walk_table[i] = walk_table[i - 1];
        }
        fe_sub(ratios[i - 1], walk_table[i].x, twice.x);
        fe_mul(z, z, ratios[i - 1]);
        coz_add(&twice, &walk_table[i]);
    }

    fe_inv(z, z);
    for (uint8_t i = count - 1; i > 0; i--) {
        point_scale(&walk_table[i], &walk_table[i], z);
        if (i > 1) {
            fe_mul(z, z, ratios[i - 1]);
        }
    }
}
