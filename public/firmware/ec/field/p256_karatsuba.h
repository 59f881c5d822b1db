/* The field interface (field.h) over P-256 with Karatsuba multiplication and the NIST reduction. */
#include "p256.h"

#define fe_add p256_add_masked
#define fe_sub p256_sub_masked
#define fe_mul p256_mul_karatsuba
#define fe_sqr p256_sqr_karatsuba
#define fe_encode p256_canonical
#define fe_decode p256_canonical
