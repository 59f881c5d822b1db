#include "num.h"

static uint32_t limb_at(const num *a, uint32_t i) {
    return i < a->size ? a->limb[i] : 0;
}

static void trim(num *r, uint32_t size) {
    while (size > 0 && r->limb[size - 1] == 0) {
        size--;
    }
    r->size = size;
}

void num_set(num *r, uint32_t value) {
    r->limb[0] = value;
    trim(r, 1);
}

void num_copy(num *r, const num *a) {
    for (uint32_t i = 0; i < a->size; i++) {
        r->limb[i] = a->limb[i];
    }
    r->size = a->size;
}

int num_compare(const num *a, const num *b) {
    for (uint32_t i = a->size > b->size ? a->size : b->size; i-- > 0;) {
        if (limb_at(a, i) != limb_at(b, i)) {
            return limb_at(a, i) < limb_at(b, i) ? -1 : 1;
        }
    }
    return 0;
}

bool num_bit(const num *a, uint32_t i) {
    return limb_at(a, i / 32) >> (i % 32) & 1;
}

uint32_t num_bits(const num *a) {
    uint32_t bits = 32 * a->size;
    while (bits > 0 && !num_bit(a, bits - 1)) {
        bits--;
    }
    return bits;
}

void num_power_of_two(num *r, uint32_t exponent) {
    r->size = exponent / 32 + 1;
    for (uint32_t i = 0; i < r->size; i++) {
        r->limb[i] = i == exponent / 32 ? 1u << exponent % 32 : 0;
    }
}

void num_add(num *r, const num *a, const num *b) {
    const uint32_t size = (a->size > b->size ? a->size : b->size) + 1;
    uint64_t carry = 0;
    for (uint32_t i = 0; i < size; i++) {
        carry += (uint64_t)limb_at(a, i) + limb_at(b, i);
        r->limb[i] = (uint32_t)carry;
        carry >>= 32;
    }
    trim(r, size);
}

void num_sub(num *r, const num *a, const num *b) {
    uint64_t borrow = 0;
    for (uint32_t i = 0; i < a->size; i++) {
        const uint64_t difference = (uint64_t)a->limb[i] - limb_at(b, i) - borrow;
        r->limb[i] = (uint32_t)difference;
        borrow = difference >> 63;
    }
    trim(r, a->size);
}

void num_mul(num *r, const num *a, const num *b) {
    num product;
    for (uint32_t j = 0; j < b->size; j++) {
        product.limb[j] = 0;
    }
    for (uint32_t i = 0; i < a->size; i++) {
        uint64_t carry = 0;
        for (uint32_t j = 0; j < b->size; j++) {
            carry += (uint64_t)a->limb[i] * b->limb[j] + product.limb[i + j];
            product.limb[i + j] = (uint32_t)carry;
            carry >>= 32;
        }
        product.limb[i + b->size] = (uint32_t)carry;
    }
    trim(&product, a->size + b->size);
    num_copy(r, &product);
}

/* The 32 bits of a that start `shift` bits below limb i. */
static uint32_t shifted_limb(const num *a, uint32_t i, uint32_t shift) {
    const uint64_t below = i > 0 ? limb_at(a, i - 1) : 0;
    return (uint32_t)(((uint64_t)limb_at(a, i) << 32 | below) << shift >> 32);
}

/* Takes one quotient limb out of the n + 1 limbs of `rest`. The divisor's top bit is set, so the
 * first guess is at most 2 too large (Knuth, TAOCP vol. 2, 4.3.1, Theorem B). */
static uint32_t divide_step(uint32_t *rest, const uint32_t *divisor, uint32_t n) {
    uint64_t guess = ((uint64_t)rest[n] << 32 | rest[n - 1]) / divisor[n - 1];
    if (guess > UINT32_MAX) {
        guess = UINT32_MAX;
    }
    uint64_t owed = 0;
    for (uint32_t i = 0; i < n; i++) {
        owed += guess * divisor[i];
        const bool borrow = rest[i] < (uint32_t)owed;
        rest[i] -= (uint32_t)owed;
        owed = (owed >> 32) + borrow;
    }
    for (int64_t top = (int64_t)rest[n] - (int64_t)owed; top < 0; guess--) {
        uint64_t carry = 0;
        for (uint32_t i = 0; i < n; i++) {
            carry += (uint64_t)rest[i] + divisor[i];
            rest[i] = (uint32_t)carry;
            carry >>= 32;
        }
        top += (int64_t)carry;
    }
    rest[n] = 0;
    return (uint32_t)guess;
}

void num_divide(num *quotient, num *remainder, const num *a, const num *b) {
    const uint32_t n = b->size;
    const uint32_t size = a->size > n ? a->size : n;
    const uint32_t shift = 32 * n - num_bits(b);
    uint32_t rest[NUM_LIMBS], divisor[NUM_LIMBS];

    for (uint32_t i = 0; i <= size; i++) {
        rest[i] = shifted_limb(a, i, shift);
        divisor[i] = shifted_limb(b, i, shift);
    }
    for (uint32_t i = size - n + 1; i-- > 0;) {
        quotient->limb[i] = divide_step(rest + i, divisor, n);
    }
    trim(quotient, size - n + 1);
    for (uint32_t i = 0; i < n; i++) {
        remainder->limb[i] = (uint32_t)(((uint64_t)rest[i + 1] << 32 | rest[i]) >> shift);
    }
    trim(remainder, n);
}
