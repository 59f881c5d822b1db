import { range } from '../../integer/chains';
import { ADD, type DirectEmitter, halvesOf, PRODUCT, type Register, SHIFT_LEFT } from '../../emit/direct';
import { ColumnAccumulator } from './column';
import { cacheA, DEGREE } from './operand';

/** Each cross product is summed once and doubled. Every column has one a(i)², which wraps round if k is odd. */
export function square(asm: DirectEmitter): void {
  const result = asm.argument(0);
  asm.point('Z', asm.argument(1), 'A');
  const [upper, other] = asm.claimPair();
  const pair = asm.claimPair();
  const saved = asm.spillPointer(result, 'r');
  const column = new ColumnAccumulator(asm);
  const a = cacheA(asm);
  asm.release(halvesOf('Z'));
  asm.point('Z', saved, 'r');

  const crossProducts = (total: number): void => {
    for (const i of range(Math.floor(total / 2) + 1, Math.min(total + 1, DEGREE))) {
      const j = total - i;
      const y = pair.map((into, n) => a(2 * j + n, into));
      for (const n of [0, 1]) column.addHalf(a(2 * i + n, upper), n, y, [`a(${i})`, `a(${j})`]);
    }
  };
  /** Computes a(i)² in four registers. It uses the carry catchers, which are free after `addCatchers`. */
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

  for (const k of range(0, DEGREE)) {
    asm.phase(`column${k}`, `the coefficient of X^${k}`, () => {
      column.clear();
      if (k + DEGREE < 2 * DEGREE - 2) {
        asm.phase('wrap', `a(i)·a(j) for i + j = ${k + DEGREE}, i > j`, () => crossProducts(k + DEGREE));
        asm.phase('triple', 'multiply their sum by 3', () => column.triple([...pair, upper]));
      }
      if (k > 0) asm.phase('plain', `a(i)·a(j) for i + j = ${k}, i > j`, () => crossProducts(k));
      asm.phase('double', 'double the sum, and add the square', () => {
        column.addCatchers();
        const diagonal = squareOf((k % 2 ? k + DEGREE : k) / 2);
        if (k % 2) column.add(diagonal, 'it wraps round, so twice here and once more below');
        asm.chain(SHIFT_LEFT, column.bytes, [], 'double: a(i)·a(j) also stands for a(j)·a(i)');
        column.add(diagonal, 'the square');
      });
      asm.phase('reduce', 'the sum modulo p', () => {
        const bytes = column.reduce(pair, upper);
        bytes.forEach((byte, n) => asm.op('std', [`Z+${2 * k + n}`, byte], n ? '' : `r(${k})`));
      });
    });
  }
}
