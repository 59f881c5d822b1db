#include "field.h"
#include "binary.h"
#include "extension.h"
#include "modular.h"

bool field_is_binary(const field *f) {
    return f->p.size == 1 && f->p.limb[0] == 2;
}

static bool is_prime(const field *f) {
    return f->degree.limb[0] == 1;
}

void field_add(num *r, const num *a, const num *b, const field *f) {
    if (is_prime(f)) {
        mod_add(r, a, b, &f->p);
    } else if (field_is_binary(f)) {
        binary_add(r, a, b);
    } else {
        extension_add(r, a, b, 1, f);
    }
}

void field_sub(num *r, const num *a, const num *b, const field *f) {
    if (is_prime(f)) {
        mod_sub(r, a, b, &f->p);
    } else if (field_is_binary(f)) {
        binary_add(r, a, b);
    } else {
        extension_add(r, a, b, f->p.limb[0] - 1, f);
    }
}

void field_mul(num *r, const num *a, const num *b, const field *f) {
    if (is_prime(f)) {
        mod_mul(r, a, b, &f->p);
    } else if (field_is_binary(f)) {
        binary_mul(r, a, b, f);
    } else {
        extension_mul(r, a, b, f);
    }
}

bool field_div(num *r, const num *a, const num *b, const field *f) {
    if (is_prime(f)) {
        return mod_div(r, a, b, &f->p);
    }
    if (b->size == 0) {
        return false;
    }
    (field_is_binary(f) ? binary_div : extension_div)(r, a, b, f);
    return true;
}
