/* The part of the field interface that the generated routines of p192.h do not provide. */
#include "../bytes.h"

uint8_t fe_zero_mask(const fe a) {
    number reduced; /* zero is stored as 0 or as p */

    fe_decode(reduced, a);
    return bytes_zero_mask(reduced);
}
