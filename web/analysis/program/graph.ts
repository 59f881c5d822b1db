/** The graph of a formula in a curve program, with the author's names and lines. */
import type { FieldOperation, InRam, Known } from '../../catalog/programs/info';
import { groupBy, lastAtOrBefore } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Run } from '../../run/run';
import {
  callsAt,
  callsIn,
  isPointFormula,
  programFunctionOf,
  symbolOf,
  writtenOperationOf,
} from '../base/calls';
import { effectsOf } from '../formula/effects';
import type { Formula, FormulaGraph, FormulaNode } from '../formula/formula';
import { fieldOperation } from '../formula/operations';
import { kernelPlacesOf } from '../formula/places';
import { operationCallsOf, operationsIn } from './formulas';
import { traceOf } from './trace';
import { curveOf, decodeNumber, infoOf } from './values';
import { variablesAt } from './variables';
import { copiesBehind, partsOf, type Write, writesOf } from './writes';

/** A number this small is named by its value, if it has no other name. */
const SMALL = 100_000n;

const bindingsByPc = memoize((run: Run) => groupBy(infoOf(run).bindings, ({ pc }) => pc));

function numberName(run: Run, value: bigint): string {
  const negative = curveOf(run).p - value;
  return value < SMALL ? `${value}` : negative < SMALL ? `(−${negative})` : '';
}

/** The variable through which an operation reads an element that was computed outside its formula. */
function variableFor(run: Run, formula: Formula, call: Call, write: Write, operand: InRam): string {
  const writes = writesOf(run);
  const frames = variablesAt(run, call.start).filter((frame) => frame.call.start >= formula.call.start);
  for (const frame of frames) {
    const parts = frame.variables.flatMap(({ name, location, cycle }) =>
      partsOf(run, frame.call, name, location).flatMap((part) =>
        part.address === undefined ? [] : [{ ...part, write: writes.at(part.address, cycle) }],
      ),
    );
    for (const copy of copiesBehind(write)) {
      const holders = parts.filter((part) => part.write === copy);
      // In add(P, P) two parameters hold one element, and only their pointers differ.
      const holder = holders.find(({ location }) => (location as InRam).pointer === operand.pointer);
      if (holders.length > 0) return (holder ?? holders[0]).name;
    }
  }
  return '';
}

class ProgramGraph {
  readonly nodes: FormulaNode[] = [];
  private readonly computed = new Map<Write, FormulaNode>();
  private readonly inputs = new Map<string, FormulaNode>();

  constructor(
    private readonly run: Run,
    private readonly formula: Formula,
  ) {}

  /** The node of which a write is a copy, if the formula computed it. */
  nodeOf(write: Write): FormulaNode | undefined {
    for (const copy of copiesBehind(write)) {
      if (copy.cycle <= this.formula.start) return undefined;
      if (copy.call) return this.computed.get(copy);
    }
    return undefined;
  }

  private valueIn(data: Uint8Array, { address }: Write): bigint {
    return decodeNumber(this.run, 'element', data.subarray(address, address + curveOf(this.run).bytes)).value;
  }

  private input(call: Call, write: Write, operand: InRam | Known, value: bigint): FormulaNode {
    const { run, formula } = this;
    const isConstant = 'constant' in operand;
    const given = isConstant ? operand.name : variableFor(run, formula, call, write, operand);
    const name = given || numberName(run, value);
    // A variable may be read before and after it is assigned.
    const key = [name, value, isConstant].join();
    const known = this.inputs.get(key);
    if (known) return known;
    const node: FormulaNode = { name, value, kind: 'input', isConstant, sources: [], write: () => node.name };
    this.inputs.set(key, node);
    this.nodes.push(node);
    return node;
  }

  addOperations(): void {
    const { run, formula } = this;
    effectsOf(run, formula.calls).forEach(({ before, after }, n) => {
      const call = formula.calls[n];
      const { operation, operands, line } = writtenOperationOf(run, call) as FieldOperation;
      const result = writesOf(run).byCall.get(call) as Write;
      const sources = result.sources.map(
        (source, i) =>
          this.nodeOf(source) ?? this.input(call, source, operands[i], this.valueIn(before, source)),
      );
      const { kind, write } = fieldOperation(operation);
      const node = { name: '', value: this.valueIn(after, result), kind, call, line, sources, write };
      this.computed.set(result, node);
      this.nodes.push(node);
    });
  }

  /** Each node takes the name of the first variable that holds it, up to the run's next operation. */
  nameByBindings(): void {
    const { run, formula } = this;
    const { cycles, pcs } = traceOf(run);
    const limit = operationCallsOf(run).at(operationsIn(run, formula)[1])?.start ?? run.cycles;
    const first = lastAtOrBefore(cycles, formula.start, (cycle) => cycle) + 1;
    const unnamed = (): boolean => this.nodes.some(({ call, name }) => call && !name);
    for (let event = first; cycles[event] <= limit && unnamed(); event++)
      for (const binding of bindingsByPc(run).get(pcs[event]) ?? []) {
        const frame = callsAt(run, cycles[event]).findLast(({ start }) => start < cycles[event]) as Call;
        for (const { name, address } of partsOf(run, frame, binding.name, binding.value)) {
          const node =
            address === undefined ? undefined : this.nodeOf(writesOf(run).at(address, cycles[event]));
          if (node) node.name ||= name;
        }
      }
  }

  /** A result is read after the formula's end, or is one of the run's outputs. */
  markResults(moves: Call[]): void {
    const { run, formula } = this;
    const writes = writesOf(run);
    const moved = moves.flatMap(({ pointers, end }) => pointers.slice(0, 2).map((at) => writes.at(at, end)));
    for (const write of [...this.computed.keys(), ...moved]) {
      const node = write.lastRead >= formula.end && this.nodeOf(write);
      if (node) node.isOutput = true;
    }
    kernelPlacesOf(run).outputs.forEach(({ name, address }, i) => {
      const node = this.nodeOf(writes.at(address, run.cycles));
      if (!node) return;
      const wanted = isPointFormula(run) ? name : run.kernel.outputs[i].name;
      node.name ||= this.nodes.some((other) => other.name === wanted) ? `${wanted}′` : wanted;
      node.isOutput = true;
    });
  }

  /** Numbers the values that have no name, with a letter that the author's names leave free. Variables may hide a and b. */
  nameTheRest(): void {
    const isFree = (prefix: string): boolean =>
      !this.nodes.some(({ name }) => name.replace(/\d+$/, '') === prefix);
    const letter = ['t', 'u', 'v', 'w'].find(isFree) ?? 'temporary';
    const variables = this.nodes.flatMap(({ name, isConstant }) => (!isConstant && name) || []);
    for (const node of this.nodes)
      if (node.isConstant && /^[ab]$/.test(node.name) && variables.includes(node.name))
        node.name = `curve.${node.name}`;
    const unnamed = this.nodes.filter(({ name }) => !name);
    unnamed.filter(({ call }) => call).forEach((node, i) => (node.name = `${letter}${i + 1}`));
    unnamed.filter(({ call }) => !call).forEach((node, i) => (node.name = `in${i + 1}`));
  }
}

export function programGraphOf(run: Run, formula: Formula): FormulaGraph {
  const { calls } = run.recording;
  const moves = callsIn(run, formula).filter(
    (call) =>
      call.parent >= 0 &&
      programFunctionOf(run, calls[call.parent]) &&
      /^element_(copy|select|swap|is_zero)$/.test(symbolOf(run, call)),
  );
  const graph = new ProgramGraph(run, formula);
  graph.addOperations();
  graph.nameByBindings();
  graph.markResults(moves);
  graph.nameTheRest();
  return { nodes: graph.nodes, moves };
}
