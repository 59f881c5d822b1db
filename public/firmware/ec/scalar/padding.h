#ifndef PADDING_H
#define PADDING_H

#include "../field/field.h"

#define PADDED_SCALAR_BYTES ((PADDED_SCALAR_BITS + 7) / 8)

/* padded = min(k, n - k) + 3n, for 1 <= k < n. Returns FF if n - k was taken, and else 00.
 *
 * The padding gives every scalar the same length. Taking the smaller of the two keeps the ladder
 * away from the point at infinity, which co-Z formulas cannot express. Constant time. */
#define scalar_pad FIELD_SYMBOL(scalar_pad)
uint8_t scalar_pad(uint8_t padded[PADDED_SCALAR_BYTES], const uint8_t k[FE_BYTES]);

#endif
