/* Multiples of G in flash, in the field's stored form. gen/field/nist/tables.ts computes them. */
#ifndef GENERATOR_TABLES_H
#define GENERATOR_TABLES_H

#include "../point/point.h"
#include <avr/pgmspace.h>

/* Entry i of the first table is (2^112 ± 2^96 ± … ± 2^16 ± 1)·G, with a plus wherever i has a 1.
 * The second table is the first times 2^128. */
extern const point comb_points[2][1 << (COMB_TEETH - 1)] PROGMEM;

/* G, 3G, 5G, … */
extern const point generator_multiples[1 << (GENERATOR_NAF_WIDTH - 2)] PROGMEM;

#endif
