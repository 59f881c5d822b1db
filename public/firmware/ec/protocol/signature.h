#ifndef SIGNATURE_H
#define SIGNATURE_H

#include "../bytes.h"

typedef struct {
    number r, s;
} signature;

#endif
