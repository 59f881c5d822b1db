/* The compilation unit of the comb and the window method. They are compiled together so that flash
 * holds only one copy of the static functions in digits.h. */
#include "comb_and_window.h"

#include "comb.c"
#include "window.c"
