/** The four Optimal Prime Fields and their curves. Plain data, which the catalogue also reads. */

/** The modulus u·2^(bits − 16) + 1. */
export interface OpfParams {
  bits: number;
  u: number;
}

export const modulusOf = ({ bits, u }: OpfParams): bigint => (BigInt(u) << BigInt(bits - 16)) + 1n;

/** The generator has the prime order n, the least x that gives such a point, and the smaller y. */
interface Group {
  n: bigint;
  generator: { x: bigint; y: bigint };
}

/**
 * B·y² = x³ + A·x² + x with A = 4·a24 − 2, and 4n points. B is 1 or the least non-residue. Up to 224 bits,
 * a24 is the least for which the twist also has 8 times a prime; at 256 bits the twist is not secure.
 */
export interface MontgomeryParams extends Group {
  a24: number;
  B: bigint;
}

/** y² = x³ + b, with the least b that gives a prime order. On it λ·(x, y) = (β·x, y). */
export interface GlvParams extends Group {
  b: bigint;
  beta: bigint;
  lambda: bigint;
  /** Two short vectors with ai + bi·λ = 0 mod n, and the determinant n. Only b1 is negative. */
  basis: { a1: bigint; b1: bigint; a2: bigint; b2: bigint };
}

export interface OpfSize extends OpfParams {
  montgomery: MontgomeryParams;
  glv: GlvParams;
}

/** The primes are those of Table 1 in the CIOC paper. Neither paper prints its curves. */
export const OPF_SIZES: readonly OpfSize[] = [
  {
    bits: 160,
    u: 52542,
    montgomery: {
      a24: 41676,
      B: 5n,
      n: 0x334f8000000000000000301a7beff6acf0c147b7n,
      generator: { x: 10n, y: 0x16689419bbdc6c2f28673e6a9acbb6bd06084867n },
    },
    glv: {
      b: 45n,
      n: 0xcd3e00000000000000006711f5f2f88433d58b63n,
      generator: { x: 3n, y: 0x32a00af067f60360f1fd6bd94dd9b75f92010265n },
      beta: 0x19d0115a6c3bc7c53d468e2b3b037486998f3b8fn,
      lambda: 0x570f24fc7143ad867891479e261f447de22e816cn,
      basis: {
        a1: 0xb47cc904ffaf33f77641n,
        b1: -0x4d6ad312072b0021eaden,
        a2: 0x4d6ad312072b0021eaden,
        b2: 0x101e79c1706da3419611fn,
      },
    },
  },
  {
    bits: 192,
    u: 55218,
    montgomery: {
      a24: 58369,
      B: 17n,
      n: 0x35ec7fffffffffffffffffffca7ed6f484afb872ccee556bn,
      generator: { x: 34n, y: 0x2914167c53bc08579c0e25d5d57e6a27cef68352b2637de3n },
    },
    glv: {
      b: 17n,
      n: 0xd7b20000000000000000000142c39171ae717af675d6ffe5n,
      generator: { x: 1n, y: 0x5591ac2d8f00ea7d8c2d50a917c63d1fb0796b48ca4c5a14n },
      beta: 0x288929922b85f4b862a0e1acd61f546c265b19c9f2d07054n,
      lambda: 0x5af1a0a8440484d1a0867b3dbb19918495bb196244230b1fn,
      basis: {
        a1: 0x3ec4bb2b62e662f09d7ffcc9n,
        b1: -0xc53a1b1ae8a4b5153ad70653n,
        a2: 0x103fed6464b8b1805d857031cn,
        b2: 0x3ec4bb2b62e662f09d7ffcc9n,
      },
    },
  },
  {
    bits: 224,
    u: 50643,
    montgomery: {
      a24: 6774,
      B: 1n,
      n: 0x3174c000000000000000000000003696ec49f6ed9a7604dcea1da6dfn,
      generator: { x: 3n, y: 0x3c8f2427f93f3ad0bea3abe261a9a027557386b4d07afba5726f9f6n },
    },
    glv: {
      b: 37n,
      n: 0xc5d2fffffffffffffffffffffffe3e943a207117fec7ce03f5897937n,
      generator: { x: 1n, y: 0x4a9b43b6654e4e8a8eb5a3107ae747aa05f298388dc17638b9bd4a30n },
      beta: 0xad03bcaed10ec14f3869fd809eb69ba2f65c0da826ca86eca26a6f1n,
      lambda: 0xb677061f299c45cc39344eae689c1bc1307edfc44a50f9a397442f47n,
      basis: {
        a1: 0xd9ae9fce634a8ccc3848e3074cb7n,
        b1: -0xe0e8642c852e79fc16a4467ed5bn,
        a2: 0xe0e8642c852e79fc16a4467ed5bn,
        b2: 0xe7bd26112b9d746bf9b3276f3a12n,
      },
    },
  },
  {
    bits: 256,
    u: 37266,
    montgomery: {
      a24: 18,
      B: 5n,
      n: 0x24647ffffffffffffffffffffffffffffc2fc99bb42ec04b1325265ba6be621bn,
      generator: { x: 5n, y: 0x117108211f8568817080aa37ffb098b8bfff1d4193994cfcbf818bb6965c49dan },
    },
    glv: {
      b: 10n,
      n: 0x919200000000000000000000000000002ff29f213c6a9cd27e9edb6d804915f5n,
      generator: { x: 2n, y: 0xba8aaec287756662d6c990a1b614b68506c52fa2a73496d2ad9d5c97c7a6346n },
      beta: 0x46913fb1749353e064ca8289b2fe86580039999afcdbb856c68060fd10db07aen,
      lambda: 0x5f4a4dcf5571eb50fcc5c46a31de15eab14f48413dd62befa8f6b4012cab8188n,
      basis: {
        a1: 0x569e0a99eafca059e06d887fbc545bb4n,
        b1: -0x8690a9bb27673d2c5f0c63ed3c9d71a9n,
        a2: 0xdd2eb4551263dd863f79ec6cf8f1cd5dn,
        b2: 0x569e0a99eafca059e06d887fbc545bb4n,
      },
    },
  },
];
