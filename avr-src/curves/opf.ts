/** Optimal Prime Fields, each with a Montgomery curve and a GLV curve over it. */
import { type CurveWithExample, defineCurve, type Field, type OpfParams } from './curve';

export const modulusOf = ({ bits, u }: OpfParams): bigint => (BigInt(u) << BigInt(bits - 16)) + 1n;

export const modulusText = ({ bits, u }: OpfParams): string => `${u}·2^${bits - 16} + 1`;

export const opfField = (id: string, title: string, { bits, u }: OpfParams): Field => ({
  id,
  title,
  bytes: bits / 8,
  wordBytes: 4,
  p: modulusOf({ bits, u }),
  opf: { bits, u },
});

/** The generator has the least x that gives a point of order n, and the smaller y. */
type Subgroup = Pick<CurveWithExample, 'n' | 'generator' | 'examplePoint'>;

/**
 * B·y² = x³ + A·x² + x with A = 4·a24 − 2, and 4n points. B is 1 or the least non-residue. Up to 224 bits, a24 is the
 * least for which the twist's order is also 8 times a prime. At 256 bits the twist is not secure.
 */
interface MontgomeryParams extends Subgroup {
  a24: number;
  B: bigint;
}

/** y² = x³ + b, with the least b that gives a prime order. On this curve, λ·(x, y) = (β·x, y). */
interface GlvParams extends Subgroup {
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

export function montgomeryCurveOf(size: OpfSize): CurveWithExample {
  const { a24, B, ...subgroup } = size.montgomery;
  const field = opfField(`mont${size.bits}`, `Montgomery-${size.bits}`, size);
  const montgomery = { A: 4n * BigInt(a24) - 2n, B };
  return defineCurve({ ...field, ...subgroup, montgomery, a: 1n, b: 0n, cofactor: 4 });
}

export function glvCurveOf(size: OpfSize): CurveWithExample {
  const { b, beta, lambda, n, generator, examplePoint } = size.glv;
  const field = opfField(`glv${size.bits}`, `GLV-${size.bits}`, size);
  const endomorphism = { beta, lambda };
  return defineCurve({ ...field, n, generator, examplePoint, endomorphism, a: 0n, b, cofactor: 1 });
}

/** The primes are those of Table 1 in the CIOC paper. Neither paper on these fields prints its curves. */
export const OPF_SIZES: readonly OpfSize[] = [
  {
    bits: 160,
    u: 52542,
    montgomery: {
      a24: 41676,
      B: 5n,
      n: 0x334f8000000000000000301a7beff6acf0c147b7n,
      generator: { x: 10n, y: 0x16689419bbdc6c2f28673e6a9acbb6bd06084867n },
      examplePoint: {
        x: 0x851113f927537fd66139a95ae76a4cf77b087730n,
        y: 0xbac5132e87efa1ac677cf9f2e622983978a4aab5n,
      },
    },
    glv: {
      b: 45n,
      n: 0xcd3e00000000000000006711f5f2f88433d58b63n,
      generator: { x: 3n, y: 0x32a00af067f60360f1fd6bd94dd9b75f92010265n },
      examplePoint: {
        x: 0x16e8e6a1dcaf7f06be66638e7bc5c8f08724e5c1n,
        y: 0xbc7b4e079a7cbb79a19875a1a3dd5aea21948c74n,
      },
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
      examplePoint: {
        x: 0x338dcad0f98f7603391354f73dccf3a42e2b662680cfc3bn,
        y: 0x695ec0a1161c301966df5072b6ca4d08f3dbca8c378ac322n,
      },
    },
    glv: {
      b: 17n,
      n: 0xd7b20000000000000000000142c39171ae717af675d6ffe5n,
      generator: { x: 1n, y: 0x5591ac2d8f00ea7d8c2d50a917c63d1fb0796b48ca4c5a14n },
      examplePoint: {
        x: 0x20469bf71ee77521241d45c6c85f74e5df0bf1fa33bd5742n,
        y: 0x42c414af281e6bd045657229a3c1c0066ed2679b2aebbdf2n,
      },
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
      examplePoint: {
        x: 0x6039c930999075c9fab251cebc2dba9f2b1f0374a25f30e7d4737ce1n,
        y: 0x8946175c4541146f38b3bc59633b56e0a0eb3c373cd03b9dcb11bb96n,
      },
    },
    glv: {
      b: 37n,
      n: 0xc5d2fffffffffffffffffffffffe3e943a207117fec7ce03f5897937n,
      generator: { x: 1n, y: 0x4a9b43b6654e4e8a8eb5a3107ae747aa05f298388dc17638b9bd4a30n },
      examplePoint: {
        x: 0xad3c6a4caad58435fa72e1913c0ba3155e0e76f722457a558b8ec22fn,
        y: 0x22cc6c173cf5f6964bee0e74e2b210af922355f6156c165610368584n,
      },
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
      examplePoint: {
        x: 0x5bc684616bad2f1d9291f620e46b14a3bb0d14a2b725aa2ff8bf0b3b1b8b2726n,
        y: 0x3716411c7f8e44785ca70c38899b9754bf903040f54940c4084b0ad56654ee9en,
      },
    },
    glv: {
      b: 10n,
      n: 0x919200000000000000000000000000002ff29f213c6a9cd27e9edb6d804915f5n,
      generator: { x: 2n, y: 0xba8aaec287756662d6c990a1b614b68506c52fa2a73496d2ad9d5c97c7a6346n },
      examplePoint: {
        x: 0x8ed87bcfad55e9bbaf2deb63810a78fe53970308eb65e1f629035698eb67abc4n,
        y: 0x287a5f9d89246c30f85a9638e01167b14f590ae654851216983ac7beec096aden,
      },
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
