/**
 * The routines of F_p[X] / (X^11 − 3), p = 2^16 − 129 (Kargl et al., section 3.2). Coefficient k of a product is
 * 3·Σ a(i)·b(k + 11 − i) + Σ a(i)·b(k − i): the reduction is part of each column.
 */
import { range, type Sign } from '../chains';
import {
  ADD,
  type DirectEmitter,
  halvesOf,
  PRODUCT,
  type Register,
  SHIFT_LEFT,
  SUBTRACT,
} from '../emit/direct';
import { argumentsText, type DirectRoutine } from '../emit/routine';
import { Column } from './column';
import { OEF176 } from './parameters';

const { id, degree, p } = OEF176;
const BYTES = 2 * degree;
/** As many of A's coefficients as the registers hold. */
const CACHED = 8;

/** A, behind Z, is read once: into registers, and the rest into scratch. Gives byte n, in `into` if need be. */
function cacheA(asm: DirectEmitter): (n: number, into: Register) => Register {
  const held = asm.claim(2 * CACHED);
  const address = asm.scratch('rest', BYTES - held.length);
  asm.phase('load', `${CACHED} coefficients of A stay in registers; copy the rest`, () => {
    for (const n of range(0, BYTES)) {
      asm.op('ldd', [held.at(n) ?? PRODUCT[0], `Z+${n}`], n % 2 ? '' : `a(${n / 2})`);
      if (n >= held.length) asm.op('sts', [address(n - held.length), PRODUCT[0]]);
    }
  });
  return (n, into) => {
    if (n >= held.length) asm.op('lds', [into, address(n - held.length)], n % 2 ? '' : `a(${n / 2})`);
    return held.at(n) ?? into;
  };
}

/** The column's number is counted from here, so that bit 4 ends the loop. */
const FIRST = 16 - degree;

/**
 * Unrolled, this alone would take 6 kB. So the columns are a loop, and each jumps into the middle of two runs of
 * products: those that wrap round, and the others. A place in a run always has the same a(i), and Y follows k.
 */
function multiply(asm: DirectEmitter): void {
  const result = asm.argument(0);
  asm.point('Z', asm.argument(1), 'A');
  asm.point('Y', asm.argument(2), 'B');
  const [b, [y]] = [halvesOf('Z'), halvesOf('Y')];
  const saved = asm.setAside(result, 'R');
  const [x, k] = [asm.claimUpper(), asm.claimUpper()];
  const column = new Column(asm);
  const a = cacheA(asm);
  asm.op('sbiw', [y, BYTES - 2], 'Y = the address of b(k − 10) @loop');
  asm.op('ldi', [k, FIRST], `k + ${FIRST} @loop`);

  const product = (label: number, i: number, offset: number): void => {
    const name = `b(k${offset < 0 ? '−' : '+'}${Math.abs(offset)})`.replace('+0', '');
    asm.label(label);
    b.forEach((byte, n) => asm.op('ldd', [byte, `Y+${2 * (degree - 1 + offset) + n}`], n ? '' : name));
    for (const n of [0, 1]) column.addHalf(a(2 * i + n, x), n, b, [`a(${i})`, name]);
  };
  const jump = (table: number): void => {
    asm.op(
      'ldi',
      [b[0], `pm_lo8(${table}f - ${2 * FIRST})`],
      'through a table, to this column’s first product @loop',
    );
    asm.op('add', [b[0], k], '@loop');
    asm.op('ldi', [b[1], `pm_hi8(${table}f)`], '@loop');
    asm.op('ijmp', [], '@loop');
  };
  const [WRAPPED, PLAIN] = [100, 200];

  asm.phase('wrap', 'a(i)·b(j) for i + j = k + 11, which X^11 = 3 wraps round', () => {
    asm.label(1);
    column.clear();
    jump(2);
    for (const i of range(1, degree)) product(WRAPPED + i, i, degree - i);
  });
  asm.phase('triple', 'multiply their sum by 3', () => column.triple([...b, x]));
  asm.phase('plain', 'a(i)·b(j) for i + j = k', () => {
    asm.label(WRAPPED + degree);
    jump(3);
    for (const i of range(0, degree).reverse()) product(PLAIN + i, i, -i);
  });
  asm.phase('reduce', 'the sum modulo p is coefficient k', () => {
    column.settle();
    for (const byte of column.reduce(b, x)) asm.op('push', [byte]);
    asm.op('adiw', [y, 2], '@loop');
    asm.op('inc', [k], '@loop');
    asm.op('sbrs', [k, 4], '@loop');
    asm.op('rjmp', ['1b'], 'the next column @loop');
    asm.op('rjmp', ['4f']);
  });
  asm.phase('jump', 'for each column, its first product in each run', () => {
    asm.directive('    .p2align 6'); // within one page of 256 words, so that only ZL depends on k
    for (const [table, first] of [
      [2, WRAPPED + 1],
      [3, PLAIN],
    ]) {
      asm.label(table);
      for (const n of range(0, degree)) asm.op('rjmp', [`${first + n}b`], `k = ${n} @loop`);
    }
  });
  asm.phase('store', 'R may be B, so the coefficients have waited on the stack', () => {
    asm.label(4);
    asm.release(halvesOf('Z'));
    asm.point('Z', saved, 'R');
    for (const n of range(0, BYTES).reverse()) {
      asm.op('pop', [PRODUCT[0]]);
      asm.op('std', [`Z+${n}`, PRODUCT[0]], n % 2 ? `r(${n >> 1})` : '');
    }
  });
}

/** Each cross product is summed once and doubled. Every column has one a(i)², which wraps round if k is odd. */
function square(asm: DirectEmitter): void {
  const result = asm.argument(0);
  asm.point('Z', asm.argument(1), 'A');
  const [upper, other] = asm.claimPair();
  const pair = asm.claimPair();
  const saved = asm.setAside(result, 'R');
  const column = new Column(asm);
  const a = cacheA(asm);
  asm.release(halvesOf('Z'));
  asm.point('Z', saved, 'R');

  const crossProducts = (total: number): void => {
    for (const i of range(Math.floor(total / 2) + 1, Math.min(total + 1, degree))) {
      const j = total - i;
      const y = pair.map((into, n) => a(2 * j + n, into));
      for (const n of [0, 1]) column.addHalf(a(2 * i + n, upper), n, y, [`a(${i})`, `a(${j})`]);
    }
  };
  /** a(i)², in four registers. The catchers are free once the sum is settled. */
  const squareOf = (i: number): Register[] => {
    const [low, high] = column.catchers.map((into, n) => a(2 * i + n, into));
    const bytes = [upper, other, ...pair];
    [low, high].forEach((byte, n) => {
      asm.op('mul', [byte, byte], `a(${i}).${n ? 'high' : 'low'}²`);
      asm.copy(bytes.slice(2 * n, 2 * n + 2), PRODUCT);
    });
    asm.op('mul', [high, low], `a(${i}).high·a(${i}).low, which counts twice`);
    asm.chain(ADD, bytes.slice(1), [...PRODUCT, column.zero]);
    asm.chain(ADD, bytes.slice(1), [...PRODUCT, column.zero]);
    return bytes;
  };

  for (const k of range(0, degree)) {
    asm.phase(`column${k}`, `the coefficient of X^${k}`, () => {
      column.clear();
      if (k + degree < 2 * degree - 2) {
        asm.phase('wrap', `a(i)·a(j) for i + j = ${k + degree}, i > j`, () => crossProducts(k + degree));
        asm.phase('triple', 'multiply their sum by 3', () => column.triple([...pair, upper]));
      }
      if (k > 0) asm.phase('plain', `a(i)·a(j) for i + j = ${k}, i > j`, () => crossProducts(k));
      asm.phase('double', 'double the sum, and add the square', () => {
        column.settle();
        const own = squareOf((k % 2 ? k + degree : k) / 2);
        if (k % 2) column.add(own, 'it wraps round, so twice here and once more below');
        asm.chain(SHIFT_LEFT, column.bytes, [], 'double: a(i)·a(j) also stands for a(j)·a(i)');
        column.add(own, 'the square');
      });
      asm.phase('reduce', 'the sum modulo p', () => {
        const bytes = column.reduce(pair, upper);
        bytes.forEach((byte, n) => asm.op('std', [`Z+${2 * k + n}`, byte], n ? '' : `r(${k})`));
      });
    });
  }
}

/** Coefficient by coefficient. A sum has p taken off first; either way p is added back under the borrow's mask. */
function maskedSum(asm: DirectEmitter, sign: Sign): void {
  ['R', 'A', 'B'].forEach((name, i) => asm.point((['Y', 'X', 'Z'] as const)[i], asm.argument(i), name));
  const [a, b, left] = [asm.claimPair(), asm.claimPair(), asm.claimUpper()];
  asm.op('ldi', [left, degree], 'coefficients left @loop');
  asm.phase('coefficient', `a(k) ${sign === '+' ? '+' : '−'} b(k) mod p`, () => {
    asm.label(1);
    a.forEach((byte, n) => asm.op('ld', [byte, 'X+'], n ? '' : 'a(k)'));
    b.forEach((byte, n) => asm.op('ld', [byte, 'Z+'], n ? '' : 'b(k)'));
    if (sign === '+') {
      asm.op('subi', [b[0], p & 0xff], 'b(k) − p, which is negative');
      asm.op('sbci', [b[1], p >> 8]);
    }
    asm.chain(sign === '+' ? ADD : SUBTRACT, a, b);
    asm.op('sbc', [b[1], b[1]], sign === '+' ? '' : 'FF if that is negative');
    if (sign === '+') asm.op('com', [b[1]], 'FF if the sum is still negative');
    asm.op('mov', [b[0], b[1]]);
    asm.op('andi', [b[0], p & 0xff], 'p, or 0');
    asm.chain(ADD, a, b);
    a.forEach((byte, n) => asm.op('st', ['Y+', byte], n ? '' : 'r(k)'));
    asm.op('dec', [left], '@loop');
    asm.op('brne', ['1b'], '@loop');
  });
}

const routine = (name: string, equation: string, write: DirectRoutine['write']): DirectRoutine => ({
  symbol: `${id}_${name}`,
  write,
  contract: [
    `${id}_${name}: ${equation} in F_p[X] / (X^11 − 3), for p = 2^16 − 129.`,
    argumentsText(BYTES),
    'They are 11 coefficients below p; a(i) is that of X^i, and a(0) comes first. Constant time. Not re-entrant.',
  ],
});

export const EXTENSION_ROUTINES = [
  routine('add_masked', 'R = A + B', (asm) => maskedSum(asm, '+')),
  routine('sub_masked', 'R = A − B', (asm) => maskedSum(asm, '-')),
  routine('mul_catchers', 'R = A·B', multiply),
  routine('sqr_catchers', 'R = A²', square),
];
