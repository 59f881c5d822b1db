#include "binary.h"

#define WORDS 16

/* A polynomial over GF(2), long enough for an unreduced product. */
typedef struct {
    uint32_t word[WORDS];
} bits;

static bits bits_of(const num *a) {
    bits r = {{0}};
    for (uint32_t i = 0; i < a->size && i < WORDS; i++) {
        r.word[i] = a->limb[i];
    }
    return r;
}

static void store(num *r, const bits *a) {
    r->size = 0;
    for (uint32_t i = 0; i < WORDS; i++) {
        r->limb[i] = a->word[i];
        r->size = a->word[i] ? i + 1 : r->size;
    }
}

/* Returns the degree, or -1 for the zero polynomial. */
static int degree_of(const bits *a) {
    for (int i = WORDS; i-- > 0;) {
        if (a->word[i]) {
            return 32 * i + 31 - __builtin_clz(a->word[i]);
        }
    }
    return -1;
}

/* r += a·X^shift */
static void add_shifted(bits *r, const bits *a, uint32_t shift) {
    uint64_t moved = 0;
    for (uint32_t i = 0; i + shift / 32 < WORDS; i++) {
        moved = moved >> 32 | (uint64_t)a->word[i] << shift % 32;
        r->word[i + shift / 32] ^= (uint32_t)moved;
    }
}

static bits modulus_of(const field *f) {
    const bits one = {{1}};
    bits m = bits_of(&f->tail);
    add_shifted(&m, &one, f->degree.limb[0]);
    return m;
}

void binary_add(num *r, const num *a, const num *b) {
    bits sum = bits_of(a), addend = bits_of(b);
    add_shifted(&sum, &addend, 0);
    store(r, &sum);
}

/* Computes the whole product, then reduces it by long division. */
void binary_mul(num *r, const num *a, const num *b, const field *f) {
    const bits m = modulus_of(f), factor = bits_of(b);
    bits product = {{0}};
    for (uint32_t i = num_bits(a); i-- > 0;) {
        if (num_bit(a, i)) {
            add_shifted(&product, &factor, i);
        }
    }
    for (int excess; (excess = degree_of(&product) - (int)f->degree.limb[0]) >= 0;) {
        add_shifted(&product, &m, excess);
    }
    store(r, &product);
}

/* The extended Euclidean algorithm. Invariant: remainder[i] = factor[i]·b. */
void binary_div(num *r, const num *a, const num *b, const field *f) {
    bits remainder[2] = {modulus_of(f), bits_of(b)}, factor[2] = {{{0}}, {{1}}};
    int degree[2] = {degree_of(&remainder[0]), degree_of(&remainder[1])};
    while (degree[0] > 0 && degree[1] > 0) {
        const int larger = degree[1] > degree[0], shift = degree[larger] - degree[!larger];
        add_shifted(&remainder[larger], &remainder[!larger], shift);
        add_shifted(&factor[larger], &factor[!larger], shift);
        degree[larger] = degree_of(&remainder[larger]);
    }
    num inverse;
    store(&inverse, &factor[degree[1] == 0]);
    binary_mul(r, a, &inverse, f);
}
