/** Follows every path of a call, and has the checker confirm the statement on each. */
import type { Program } from '../../../avr/formats/program';
import { mapOperands } from '../../../catalog/model/encoding';
import { addressesSetByCaller, byteAddressesOf, initialState, layOut } from '../../../run/call';
import { returnPcOf } from '../../../run/caller';
import { Alu } from './alu';
import { type Argument, type Claim, Context } from './checker';
import { Execution, type Guide } from './execution';
import { constant, polynomialOf } from './polynomial';
import { InitialMemory, State } from './state';
import { claimsOf, declareInputs, type Input, type Statement } from './statement';
import { Fork, Obstacle } from './stops';
import { type Literal, System, type SystemView } from './system';

export interface Path {
  state: State;
  /** The outcomes of the branches that lead here. The search adds its lemmas to this context. */
  context: Context;
  /** The path from which this one forked, and the outcome of each fork so far. */
  parent?: Path;
  literals: readonly Literal[];
}

/** The search. It is not trusted: all that it returns is checked. */
export interface Prover extends Guide {
  /** The path is about to fork on a bit. Lemmas that are proved now serve both outcomes. */
  onFork(path: Path, fork: Fork): void;
  /** The path is about to be followed. Returns an argument that no input takes it, if one can be found. */
  dismiss(path: Path): Argument | undefined;
  /** An argument for each claim. It throws if it finds none. */
  argue(path: Path, claims: readonly Claim[]): Argument[];
}

const FALSE: Claim = { polynomial: constant(1), most: 0n };

/** Returns only if the statement holds for all inputs. Otherwise it throws an Obstacle, or what the prover throws. */
export function verify(
  statement: Statement,
  program: Program,
  proverFor: (system: SystemView, inputs: readonly Input[]) => Prover,
): void {
  const { kernel } = statement;
  const system = new System();
  const alu = new Alu(system);
  const inputs = declareInputs(statement, system);
  const prover = proverFor(system, inputs);

  const layout = layOut(kernel, program);
  const initial = new InitialMemory(program, alu);
  // A prepared operand is a constant, such as the length. One that needs the inputs finds none here, and throws.
  const stored = mapOperands(kernel.inputs, () => 0n);
  for (const { name, from } of kernel.prepared ?? []) stored[name] = from({});
  const call = initialState(kernel, program, layout, stored);
  const start = new State(alu, initial, program.chip.ramStart, call.pc);
  for (const address of addressesSetByCaller(kernel, layout)) start.write(address, call.data[address]);
  for (const { operand, bytes } of inputs) {
    byteAddressesOf(operand, layout.pointers).forEach((address, i) => {
      start.write(address, alu.byteOf({ value: polynomialOf(bytes[i]), lo: 0, hi: Number(bytes[i].hi) }));
    });
  }

  const staticsChanged = new Set<number>();
  const paths: Path[] = [{ state: start, context: new Context(system), literals: [] }];
  for (let path = paths.pop(); path; path = paths.pop()) {
    const { state, context } = path;
    system.path = path.literals;
    const absurdity = prover.dismiss(path);
    if (absurdity) {
      context.require(FALSE, absurdity);
      continue;
    }
    try {
      new Execution(program, layout.end, prover, state, context).runTo({ pc: returnPcOf(program.chip) });
    } catch (error) {
      if (!(error instanceof Fork)) throw error;
      prover.onFork(path, error);
      for (const value of [0, 1]) {
        const literals = [...path.literals, [error.bit, value] as const];
        paths.push({
          state: state.copy(),
          context: context.assume(error.bit, value),
          parent: path,
          literals,
        });
      }
      continue;
    }
    const claims = claimsOf(statement, inputs, layout, state);
    const found = prover.argue(path, claims);
    claims.forEach((claim, i) => context.require(claim, found[i]));
    for (let address = program.chip.ramStart; address < program.dataEnd; address++)
      if ((state.written[address] ?? initial.data[address]) !== initial.data[address])
        staticsChanged.add(address);
  }

  // Every call then finds the static data that matters as the first call did.
  const changed = [...initial.staticsRead].find((address) => staticsChanged.has(address));
  if (changed !== undefined) {
    const name = program.nameOfData(changed) ?? 'a static variable';
    throw new Obstacle(
      `The kernel reads ${name} and leaves it changed, so a later call may behave differently.`,
    );
  }
}
