/* What the comb, the window and the joint sparse form share. Each walks its digits from the top,
 * doubling a sum and adding to it an entry of a table of affine points, or that entry's negative.
 */
#ifndef WALK_H
#define WALK_H

#include "../curve.h"
#include "jacobian.h"

extern point walk_table[TABLE_POINTS];
extern jacobian walk_sum;

/* Makes `count` neighbouring entries affine, given their Z, with one inversion (Montgomery's
 * trick). count is below TABLE_POINTS, no Z is 0, and all are public. */
#define make_affine FIELD_SYMBOL(make_affine)
void make_affine(point entries[], fe z[], uint8_t count);

#endif
