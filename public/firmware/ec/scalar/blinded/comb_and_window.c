/* The two methods are compiled as one unit, so that flash holds one copy of the static functions in
 * digits.h. */
#include "comb_and_window.h"

#include "comb.c"
#include "window.c"
