/** A formula is a stretch of field calls, and its graph is the flow of data between them. */
import type { Call } from '../../run/record';
import type { Span } from '../../run/replay';
import type { OperationKind } from './operations';

export interface Formula extends Span {
  /** The call that runs the formula. A function with a loop may run many. */
  call: Call;
  /** Its field operations, and any helpers between them, such as copies. */
  calls: Call[];
  /** The formula is all that its call does, or all that one pass does. */
  isWhole: boolean;
  /** In a curve program: the line of the loop, if the formula is one of its passes. */
  loopLine?: number;
}

/** A longer stretch is cut up, since its graph would be slow to lay out and too large to read. */
export const MOST_CALLS = 64;

export interface FormulaNode {
  name: string;
  /** As it is stored in RAM. In a curve program it is the mathematical value. */
  value: bigint;
  /** `unknown` is a call whose values fit no field operation. */
  kind: OperationKind | 'input' | 'unknown';
  call?: Call;
  /** The line of a curve program that makes the call. */
  line?: number;
  sources: FormulaNode[];
  /** The node's algebra, given a text for each source. */
  write(sources: string[]): string;
  isOutput?: boolean;
  /** An input that is known before the run. */
  isConstant?: boolean;
  /** The value is not what the algebra gives. */
  isWrong?: boolean;
}

export interface FormulaGraph {
  /** Each node comes after its sources, and calls are in the order in which they ran. */
  nodes: FormulaNode[];
  /** The calls that computed no new element: copies, swaps and tests. */
  moves: Call[];
}
