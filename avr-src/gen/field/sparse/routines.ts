/** The routines of a field whose prime is 2^n − 2^k − 1. */
import { primeText, type SparseCurve, type SparsePrime } from '../../../curves/sparse';
import { type DirectEmitter, halvesOf } from '../../emit/direct';
import { type AnyRoutine, fieldContract, fieldRoutines } from '../../emit/routine';
import { canonical, maskedSum } from '../../reduce/sparse-prime';
import { SparseReduction } from './reduce';
import { multiply } from './hybrid';
import { PointerOperand } from './operand';
import { square } from './square';

/** Emits A·B, or A² if `names` has only one operand. */
function product(asm: DirectEmitter, prime: SparsePrime, names: string[], loopFrom: number): void {
  const size = prime.n / 8;
  const output = asm.argument(0);
  const sources = names.map((name, i) => new PointerOperand(asm, name, i ? 'Y' : 'Z'));
  sources.forEach(({ pointer, name }, i) => asm.point(pointer, asm.argument(i + 1), name));
  const [zero] = asm.take(['r2'] as const);
  asm.op('clr', [zero], 'zero');

  // A block of 5×5 bytes needs every register.
  const result = size % 4 && names.length > 1 ? asm.spillPointer(output, 'r') : output;
  const folds = new SparseReduction(asm, zero, prime);
  if (sources.length > 1) multiply(asm, zero, sources, { size, loopFrom }, folds.keep);
  else square(asm, zero, sources[0], size, folds.keep);
  asm.release(sources.flatMap(({ pointer }) => halvesOf(pointer)));
  folds.reduce(result);
}

export function sparseRoutines({ id, prime, loopFrom }: SparseCurve): AnyRoutine[] {
  const routine = fieldRoutines(primeText(prime), prime.n / 8);
  const hybrid = (symbol: string, equation: string, names: string[]): AnyRoutine => ({
    symbol,
    contract: fieldContract(symbol, equation, primeText(prime), prime.n / 8, 'Constant time'),
    write: (asm) => product(asm, prime, names, loopFrom),
  });
  return [
    routine(`${id}_add_masked`, 'r = A + B mod p', (asm) => maskedSum(asm, prime, '+')),
    routine(`${id}_sub_masked`, 'r = A − B mod p', (asm) => maskedSum(asm, prime, '-')),
    hybrid(`${id}_mul_hybrid`, 'r = A·B mod p', ['A', 'B']),
    hybrid(`${id}_sqr_hybrid`, 'r = A² mod p', ['A']),
    routine(`${id}_canonical`, 'r = A mod p, below p', (asm) => canonical(asm, prime)),
  ];
}
