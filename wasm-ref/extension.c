#include "extension.h"

#define TERMS 32

/* A polynomial over F_p, long enough for an unreduced product. */
typedef struct {
    uint32_t coefficient[TERMS];
} polynomial;

static polynomial polynomial_of(const num *a) {
    polynomial r = {{0}};
    for (uint32_t i = 0; i < 2 * a->size && i < TERMS; i++) {
        r.coefficient[i] = a->limb[i / 2] >> 16 * (i % 2) & 0xffff;
    }
    return r;
}

static void store(num *r, const polynomial *a) {
    r->size = 0;
    for (uint32_t i = 0; i < TERMS / 2; i++) {
        r->limb[i] = a->coefficient[2 * i] | a->coefficient[2 * i + 1] << 16;
        r->size = r->limb[i] ? i + 1 : r->size;
    }
}

/* Returns the degree, or -1 for the zero polynomial. */
static int degree_of(const polynomial *a) {
    int degree = TERMS - 1;
    while (degree >= 0 && a->coefficient[degree] == 0) {
        degree--;
    }
    return degree;
}

/* r += times·a·X^shift */
static void add_multiple(polynomial *r, const polynomial *a, uint32_t times, int shift,
                         uint32_t p) {
    for (int i = degree_of(a); i >= 0; i--) {
        r->coefficient[i + shift] = (r->coefficient[i + shift] + times * a->coefficient[i]) % p;
    }
}

/* 1 / a mod p, as a^(p - 2). */
static uint32_t inverse_of(uint32_t a, uint32_t p) {
    uint32_t r = 1;
    for (uint32_t exponent = p - 2; exponent; exponent /= 2, a = a * a % p) {
        r = exponent % 2 ? r * a % p : r;
    }
    return r;
}

static polynomial modulus_of(const field *f) {
    const polynomial tail = polynomial_of(&f->tail);
    polynomial m = {{0}};
    m.coefficient[f->degree.limb[0]] = 1;
    add_multiple(&m, &tail, f->p.limb[0] - 1, 0, f->p.limb[0]);
    return m;
}

void extension_add(num *r, const num *a, const num *b, uint32_t times, const field *f) {
    polynomial sum = polynomial_of(a), addend = polynomial_of(b);
    add_multiple(&sum, &addend, times, 0, f->p.limb[0]);
    store(r, &sum);
}

/* Computes the whole product, then reduces it by long division. */
void extension_mul(num *r, const num *a, const num *b, const field *f) {
    const uint32_t p = f->p.limb[0];
    const int degree = f->degree.limb[0];
    const polynomial m = modulus_of(f), x = polynomial_of(a), y = polynomial_of(b);
    polynomial product = {{0}};
    for (int i = 0; i < degree; i++) {
        add_multiple(&product, &y, x.coefficient[i], i, p);
    }
    for (int top; (top = degree_of(&product)) >= degree;) {
        add_multiple(&product, &m, p - product.coefficient[top], top - degree, p);
    }
    store(r, &product);
}

/* The extended Euclidean algorithm. Invariant: remainder[i] = factor[i]·b. */
void extension_div(num *r, const num *a, const num *b, const field *f) {
    const uint32_t p = f->p.limb[0];
    polynomial remainder[2] = {modulus_of(f), polynomial_of(b)}, factor[2] = {{{0}}, {{1}}};
    int degree[2] = {degree_of(&remainder[0]), degree_of(&remainder[1])};
    while (degree[0] > 0 && degree[1] > 0) {
        const int larger = degree[1] > degree[0], shift = degree[larger] - degree[!larger];
        const uint32_t lead = remainder[!larger].coefficient[degree[!larger]];
        const uint32_t times =
            (p - remainder[larger].coefficient[degree[larger]]) * inverse_of(lead, p) % p;
        add_multiple(&remainder[larger], &remainder[!larger], times, shift, p);
        add_multiple(&factor[larger], &factor[!larger], times, shift, p);
        degree[larger] = degree_of(&remainder[larger]);
    }
    const int last = degree[1] == 0;
    polynomial scaled = {{0}};
    num inverse;
    add_multiple(&scaled, &factor[last], inverse_of(remainder[last].coefficient[0], p), 0, p);
    store(&inverse, &scaled);
    extension_mul(r, a, &inverse, f);
}
