/**
 * The data flow of one formula. An operand is traced by its address to the call that last wrote there. If that
 * address now holds something else, as after a copy or a conditional swap, the operand is traced by its value.
 */
import { wordAt } from '../../avr/isa/chip';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Run } from '../../run/run';
import { isProgram, shortName, symbolOf } from '../base/calls';
import { programGraphOf } from '../program/graph';
import { type Effect, effectsOf } from './effects';
import type { Formula, FormulaGraph, FormulaNode } from './formula';
import { fieldOperation } from './operations';
import { type Place, placesOf, variableAt } from './places';
import { routineOf } from './routines';
import {
  changes,
  elementAt,
  pointerPairs,
  resultOf,
  satisfies,
  type Signature,
  signaturesOf,
} from './signature';

/** A routine that was recognised by its values may do something else in another call, as a conditional negation does. */
function signatureOf(run: Run, call: Call, effect: Effect): Signature | undefined {
  const routine = routineOf(run, call);
  if (routine && (routine.isDeclared || routine.operation === 'copy' || satisfies(run, effect, routine)))
    return routine;
  // Only a wrong result is reason to think that the call meant to do the usual, and failed.
  return signaturesOf(run, effect).at(0) ?? (run.matches ? undefined : routine);
}

/** An input this small is named by its value. */
const SMALL = 1000n;

class GraphBuilder {
  readonly nodes: FormulaNode[] = [];
  private readonly byAddress = new Map<number, FormulaNode>();
  private readonly byPlace = new Map<Place, FormulaNode>();
  private unnamed = 0;

  constructor(
    private readonly run: Run,
    private readonly initial: Uint8Array,
    private readonly inputs: Place[],
  ) {}

  /** The node whose value lies at an address, if the graph or a named input has that value. */
  find(data: Uint8Array, address: number): FormulaNode | undefined {
    const value = elementAt(this.run, data, address);
    const written = this.byAddress.get(address);
    if (written?.value === value) return written;
    const places = this.inputs.filter((place) => elementAt(this.run, this.initial, place.address) === value);
    if (!written && value === elementAt(this.run, this.initial, address)) {
      const here = places.find((place) => place.address === address);
      return here && this.inputAt(here, value);
    }
    const moved = this.nodes.findLast((node) => node.value === value);
    return moved ?? (places.length > 0 ? this.inputAt(places[0], value) : undefined);
  }

  /** Like `find`, but any other value becomes a new input. */
  read(data: Uint8Array, address: number): FormulaNode {
    const found = this.find(data, address);
    if (found) return found;
    const value = elementAt(this.run, data, address);
    const name = variableAt(this.run, address) ?? (value < SMALL ? `${value}` : `in${++this.unnamed}`);
    return this.add({ name, value, kind: 'input', sources: [], write: () => name }, address);
  }

  add(node: FormulaNode, address?: number): FormulaNode {
    this.nodes.push(node);
    if (address !== undefined) this.byAddress.set(address, node);
    return node;
  }

  private inputAt(place: Place, value: bigint): FormulaNode {
    const { name } = place;
    const node =
      this.byPlace.get(place) ?? this.add({ name, value, kind: 'input', sources: [], write: () => name });
    this.byPlace.set(place, node);
    return node;
  }
}

/** Adds the element that a call computed, and returns false if it computed none. */
function addCall(run: Run, builder: GraphBuilder, call: Call, effect: Effect): boolean {
  const { before } = effect;
  const signature = signatureOf(run, call, effect);
  if (signature?.operation === 'copy') return false;
  if (signature) {
    const { kind, arity, write } = fieldOperation(signature.operation);
    const words = signature.args.map((pair) => wordAt(before, pair));
    const node: FormulaNode = {
      name: '',
      value: resultOf(run, effect, signature.result),
      kind,
      call,
      sources: words.slice(0, arity).map((address) => builder.read(before, address)),
      write: (names) => write([...names, ...words.slice(arity).map(String)]),
      isWrong: !satisfies(run, effect, signature),
    };
    builder.add(node, wordAt(before, signature.result));
    return true;
  }
  // Without an equation, all that is known is which of the first three arguments changed, and what the others held.
  const pairs = pointerPairs(run, effect).filter((pair) => pair >= 20 && pair <= 24);
  const result = pairs.find((pair) => changes(run, effect, pair));
  if (result === undefined) return false;
  const sources = pairs.flatMap(
    (pair) => (pair !== result && builder.find(before, wordAt(before, pair))) || [],
  );
  const write = (names: string[]): string => `${shortName(run, symbolOf(run, call))}(${names.join(', ')})`;
  const value = resultOf(run, effect, result);
  builder.add({ name: '', value, kind: 'unknown', call, sources, write }, wordAt(before, result));
  return true;
}

export const graphOf = memoize((run: Run, formula: Formula): FormulaGraph => {
  if (isProgram(run)) return programGraphOf(run, formula);
  const [{ before }, ...effects] = effectsOf(run, [
    { start: formula.start, end: formula.start },
    ...formula.calls,
  ]);
  const after = run.timeline.stateAt(formula.end).data;
  const { inputs, outputs } = placesOf(run, formula);
  const builder = new GraphBuilder(run, before, inputs);
  const moves = formula.calls.filter((call, i) => !addCall(run, builder, call, effects[i]));
  const nodes = [...builder.nodes];
  for (const { name, address } of outputs) {
    const node = builder.find(after, address);
    if (node?.call && !node.isOutput) Object.assign(node, { name, isOutput: true });
  }
  const computed = nodes.filter(({ call }) => call);
  computed.filter(({ name }) => !name).forEach((node, i) => (node.name = `t${i + 1}`));
  return { nodes, moves };
}, 4);
