/* The field interface (field.h) over P-256 in the range-shifted representation. */
#include "p256.h"

#define fe_add p256_add_masked
#define fe_sub p256_sub_masked
#define fe_mul p256_mul_rsr
#define fe_sqr p256_sqr_rsr
#define fe_encode p256_encode_rsr
#define fe_decode p256_decode_rsr
