/* The field interface (field.h) in the range-shifted representation, over "bare" routines, which do
 * not save r2 to r17. Each call lists those as clobbered, so the compiler saves them once, at the
 * top of the calling function. Every function of the C code therefore keeps the usual convention.
 *
 * An element is below 256^FE_BYTES, but not always below p. In every routine r may alias an input,
 * and the instruction sequence is the same for all inputs. None is re-entrant. */
#include <stdint.h>

typedef uint8_t fe[FE_BYTES];

#define QUOTED(text) #text
#define CALL_OF(symbol) "call " QUOTED(symbol)
#define IN_REGISTER(name, value) register const uint8_t *name __asm__(#name) = value
#define CLOBBERED                                                                                  \
    "memory", "r2", "r3", "r4", "r5", "r6", "r7", "r8", "r9", "r10", "r11", "r12", "r13", "r14",   \
        "r15", "r16", "r17", "r26", "r27", "r30", "r31"

#define BARE_1(name, r, a)                                                                         \
    do {                                                                                           \
        IN_REGISTER(r24, r);                                                                       \
        IN_REGISTER(r22, a);                                                                       \
        __asm__ volatile(CALL_OF(ROUTINE(name##_bare))                                             \
                         : "+r"(r24), "+r"(r22)::"r18", "r19", "r20", "r21", CLOBBERED);           \
    } while (0)

#define BARE_2(name, r, a, b)                                                                      \
    do {                                                                                           \
        IN_REGISTER(r24, r);                                                                       \
        IN_REGISTER(r22, a);                                                                       \
        IN_REGISTER(r20, b);                                                                       \
        __asm__ volatile(CALL_OF(ROUTINE(name##_bare))                                             \
                         : "+r"(r24), "+r"(r22), "+r"(r20)::"r18", "r19", CLOBBERED);              \
    } while (0)

#define BARE_3(name, r, a, b, c)                                                                   \
    do {                                                                                           \
        IN_REGISTER(r24, r);                                                                       \
        IN_REGISTER(r22, a);                                                                       \
        IN_REGISTER(r20, b);                                                                       \
        IN_REGISTER(r18, c);                                                                       \
        __asm__ volatile(CALL_OF(ROUTINE(name##_bare))                                             \
                         : "+r"(r24), "+r"(r22), "+r"(r20), "+r"(r18)::CLOBBERED);                 \
    } while (0)

/* An argument must not call a function, because the call would overwrite the earlier arguments. */
#define fe_add(r, a, b) BARE_2(add_one_pass, r, a, b)
#define fe_sub(r, a, b) BARE_2(sub_one_pass, r, a, b)
#define fe_mul(r, a, b) BARE_2(mul_rsr, r, a, b)
#define fe_sqr(r, a) BARE_1(sqr_rsr, r, a)

#define fe_less_twice(r, a, b) BARE_2(less_twice, r, a, b)         /* r = a - 2·b         */
#define fe_three_halves(r, a) BARE_1(three_halves, r, a)           /* r = 3·a / 2         */
#define fe_half_excess(r, a, b, c) BARE_3(half_excess, r, a, b, c) /* r = (a - b - c) / 2 */

/* r = a mod p, below p. It saves its own registers. */
#define fe_canonical ROUTINE(canonical)
void fe_canonical(fe r, const fe a);

/* From rsr_bare.c. */
#define fe_encode FIELD_SYMBOL(encode)
#define fe_decode FIELD_SYMBOL(decode)
void fe_encode(fe r, const fe a);
void fe_decode(fe r, const fe a);
