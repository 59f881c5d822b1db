/* Itoh and Tsujii's inversion in F_p[X] / (X^11 - 3). With t = a^(p + p^2 + ... + p^10), the norm
 * a·t lies in F_p, so 1 / a = t / (a·t) needs only a 16-bit inversion. Raising to the power p
 * merely scales each coefficient. That makes 6 multiplications and 5 Frobenius maps. */
#include "../field/field.h"

#define DEGREE (FE_BYTES / 2)

/* Returns a·b mod p. avr-src/gen/field/extension generates it. */
#define times FIELD_SYMBOL(times_mod_p)
uint16_t times(uint16_t a, uint16_t b);

static inline uint16_t coefficient(const fe a, uint8_t j) {
    return a[2 * j] | (uint16_t)a[2 * j + 1] << 8;
}

static inline void set_coefficient(fe r, uint8_t j, uint16_t value) {
    r[2 * j] = (uint8_t)value;
    r[2 * j + 1] = value >> 8;
}

/* The Frobenius map, i times: r = a^(p^i). X^p = w·X for an 11th root of unity w, so the
 * coefficient of X^j is multiplied by w^(i·j). */
#define frobenius FIELD_SYMBOL(frobenius)
static NOT_INLINED void frobenius(fe r, const fe a, uint8_t i) {
    static const uint16_t roots[DEGREE] = OEF_ROOTS;

    for (uint8_t j = 0, power = 0; j < DEGREE; j++, power += i) {
        if (power >= DEGREE) {
            power -= DEGREE;
        }
        set_coefficient(r, j, times(coefficient(a, j), roots[power]));
    }
}

/* a^(p - 2) mod p. The exponent is public. */
#define invert_mod_p FIELD_SYMBOL(invert_mod_p)
static NOT_INLINED uint16_t invert_mod_p(uint16_t a) {
    uint16_t r = a;

    for (uint16_t bit = 0x4000; bit; bit >>= 1) {
        r = times(r, r);
        if ((OEF_P - 2) & bit) {
            r = times(r, a);
        }
    }
    return r;
}

void fe_inv(fe r, const fe a) {
    static fe t, u; /* xN = a^(1 + p + ... + p^(N - 1)) */

    frobenius(u, a, 1);
    fe_mul(t, u, a); /* x2 */
    frobenius(u, t, 2);
    fe_mul(t, u, t); /* x4 */
    frobenius(u, t, 1);
    fe_mul(t, u, a); /* x5 */
    frobenius(u, t, 5);
    fe_mul(t, u, t); /* x10 */
    frobenius(t, t, 1);

    fe_mul(u, t, a); /* the norm, whose other coefficients are 0 */
    set_coefficient(u, 0, invert_mod_p(coefficient(u, 0)));
    fe_mul(r, t, u);
}
