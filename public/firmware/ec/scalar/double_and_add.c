/* DELIBERATELY LEAKY, for teaching: see double_and_add.h. */
#include "double_and_add.h"
#include "../bytes.h"
#include "../point/jacobian.h"

/* Invariant: Q = m·P, where m is the part of the scalar read so far. */
static jacobian Q;

void double_and_add(point *r, const uint8_t k[FE_BYTES], const point *p) {
    point base;
    fe l;
    uint16_t i = 8 * FE_BYTES - 1;

    while (!bytes_bit(k, i)) { /* leaks the length of k */
        i--;
    }
    point_encode(&base, p);
    jacobian_from_affine(&Q, &base);

    /* The addition would fail for Q = ±P, but Q is always an even multiple of P below n - 1. */
    while (i-- > 0) {
        jacobian_double(&Q, &Q);
        if (bytes_bit(k, i)) { /* leaks this bit of k */
            jacobian_add(&Q, &Q, &base);
        }
    }
    fe_inv(l, Q.z);
    point_scale(r, &Q.xy, l);
    point_decode(r, r);
}
