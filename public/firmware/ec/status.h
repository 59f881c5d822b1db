#ifndef STATUS_H
#define STATUS_H

/* ACCEPTED, or the reason why a routine rejected its input. It then leaves its output unchanged. */
typedef enum __attribute__((packed)) {
    ACCEPTED = 0,
    K_OUT_OF_RANGE = 1,
    D_OUT_OF_RANGE = 2,
    X_NOT_BELOW_P = 3,
    Y_NOT_BELOW_P = 4,
    NOT_ON_CURVE = 5,
    SUM_AT_INFINITY = 6,
    SIGNATURE_HAS_ZERO = 7,
} status;

#endif
