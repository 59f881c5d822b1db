/* Co-Z arithmetic (Meloni; Rivain): Jacobian points that share one Z, which is never computed.
 * Coordinates are in the field's stored form. All three routines are constant time. */
#ifndef COZ_H
#define COZ_H

#include "point.h"

/* q = p + q, and p is rescaled to the new Z, which is Z·(Xq - Xp). Needs p != ±q. 4M + 2S + 7A. */
#define coz_add FIELD_SYMBOL(coz_add)
void coz_add(point *p, point *q);

/* q = p + q and p = p - q, both at Z·(Xq - Xp). Needs p != ±q. 5M + 3S + 11A. */
#define coz_add_conjugate FIELD_SYMBOL(coz_add_conjugate)
void coz_add_conjugate(point *p, point *q);

/* q = 2p for an affine p on a curve with a = -3, and p is rescaled to q's Z, which is 2y. */
#define coz_double FIELD_SYMBOL(coz_double)
void coz_double(point *p, point *q);

#endif
