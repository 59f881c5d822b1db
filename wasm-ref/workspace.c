/* Memory in which the JavaScript side lays out arguments and results. */
#include "num.h"

static num numbers[32];

num *workspace(void) {
    return numbers;
}

uint32_t num_limbs(void) {
    return NUM_LIMBS;
}
