/* P-192, from FIPS 186-4, D.1.2.1, and what follows from it. */
#include "../curve.h"

/* A number is written in 64-bit words, highest first, and stored lowest byte first. */
#define BYTE(word, i) (uint8_t)((uint64_t)word >> 8 * i)
#define WORD(w)                                                                                    \
    BYTE(w, 0), BYTE(w, 1), BYTE(w, 2), BYTE(w, 3), BYTE(w, 4), BYTE(w, 5), BYTE(w, 6), BYTE(w, 7)
#define NUMBER(high, middle, low)                                                                  \
    { WORD(low), WORD(middle), WORD(high) }

const number curve_p = NUMBER(0xffffffffffffffff, 0xfffffffffffffffe, 0xffffffffffffffff);
const number curve_b = NUMBER(0x64210519e59c80e7, 0x0fa7e9ab72243049, 0xfeb8deecc146b9b1);
const number curve_n = NUMBER(0xffffffffffffffff, 0xffffffff99def836, 0x146bc9b1b4d22831);
const number curve_r_squared = NUMBER(0x28be5677ea0581a2, 0x4696ea5bbb3a6bee, 0xce66baccdeb35961);
const uint8_t curve_n_factor = 0x2f;

const point curve_generator PROGMEM = {
    NUMBER(0x188da80eb03090f6, 0x7cbf20eb43a18800, 0xf4ff0afd82ff1012),
    NUMBER(0x07192b95ffc8da78, 0x631011ed6b24cdd5, 0x73f977a11e794811)};

const point curve_comb[TABLE_POINTS] PROGMEM = {
    /* (2^144 - 2^96 - 2^48 - 1)·G */
    {NUMBER(0x3b8bc147e7fc3809, 0xfb614c4c38820f33, 0x627002d2a72f95aa),
     NUMBER(0xf365b1ee3d4c91e4, 0xdc0d1b16b4627f73, 0xe7b7f1fc8ed8d784)},
    /* (2^144 - 2^96 - 2^48 + 1)·G */
    {NUMBER(0xf7c59748ef167969, 0xea097c0864acc2c2, 0x3becc29e52ffb3dd),
     NUMBER(0x6616085aa6ea2dd0, 0xa95a6ef259b17b71, 0xb5a5cb4cb7ef3ea6)},
    /* (2^144 - 2^96 + 2^48 - 1)·G */
    {NUMBER(0x00dbf78a25a4d85d, 0x70971de93616cd5c, 0xcc7a4e9cc4a22854),
     NUMBER(0x847543e201dc71f3, 0x6fde0db1ff14c1d9, 0x94f2729756b736da)},
    /* (2^144 - 2^96 + 2^48 + 1)·G */
    {NUMBER(0xfda99c8c2aac9fee, 0x186a3e8803a8f6be, 0x607876f57b555dca),
     NUMBER(0x0a0cf13c95682acf, 0x3497545551038f18, 0x2356b41d46c40691)},
    /* (2^144 + 2^96 - 2^48 - 1)·G */
    {NUMBER(0xeee1188d58c11dfa, 0x2239d8162bc3a2d1, 0x3323a93b668e12c0),
     NUMBER(0xcd43062bf2402fb0, 0x3976178c6934e7f1, 0x14b569ff5e216a3e)},
    /* (2^144 + 2^96 - 2^48 + 1)·G */
    {NUMBER(0xa155d6b4dc43ae12, 0x9b6a4e3abb520f91, 0x25165fa3d8090fa8),
     NUMBER(0x503fded8516c6274, 0x410d0ca5b3e2cdf2, 0x9b90c127d2a89ed1)},
    /* (2^144 + 2^96 + 2^48 - 1)·G */
    {NUMBER(0xacffdf6d4d550603, 0x81ef9746efc27dc9, 0x86fb9c9c8197ff6e),
     NUMBER(0xaeeab5c1f954af8e, 0x6a8767334b591101, 0x95068ba28ffc94c8)},
    /* (2^144 + 2^96 + 2^48 + 1)·G */
    {NUMBER(0xfaa9e432154e061c, 0xad167ef0d7f93bf4, 0xbb6c6b597fdf928a),
     NUMBER(0xd877cdddd6ae3cf3, 0x6101b2bed5f7e08f, 0x0c3d0d63d52c8f3f)},
};

uint8_t fe_zero_mask(const fe a) {
    number reduced; /* zero is stored as 0 or as p */

    fe_decode(reduced, a);
    return bytes_zero_mask(reduced);
}
