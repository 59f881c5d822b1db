/* The table and the sum of the blinded comb and window, and of the joint sparse form. Each method
 * reads its digits from the top down, doubling the sum and adding a table entry or its negative. */
#ifndef AFFINE_TABLE_H
#define AFFINE_TABLE_H

#include "../curve.h"
#include "jacobian.h"

extern point walk_table[TABLE_POINTS];
extern jacobian walk_sum;

/* Makes `count` neighbouring entries affine, given their Z, with one inversion (Montgomery's
 * trick). count is below TABLE_POINTS, no Z is 0, and all are public. */
#define make_affine FIELD_SYMBOL(make_affine)
void make_affine(point entries[], fe z[], uint8_t count);

#endif
