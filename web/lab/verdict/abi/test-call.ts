/** One call of a kernel on one input, which can be repeated from any contents of the chip's memory. */
import type { EngineName } from '../../../avr/sim/engine/choice';
import type { Engine } from '../../../avr/sim/engine/engine';
import { type Machine, Trap } from '../../../avr/sim/machine';
import { bothForms } from '../../../catalog/model/encoding';
import { initialState } from '../../../run/call';
import { returnPcOf } from '../../../run/caller';
import { checkResult, type Operands } from '../../../run/check';
import { type Observer, observe } from '../../../run/replay';
import type { Run } from '../../../run/run';
import { engineAtCall } from '../../../run/unrecorded';
import type { Case } from '../cases';
import type { MemoryMap } from './memory-map';

/** What all calls of one check share. */
export interface CallSettings {
  run: Run;
  memory: MemoryMap;
  /** A call is stopped after this many cycles. */
  mostCycles: number;
  /** The engine for the calls that nothing watches. */
  engine: EngineName;
}

/** A trap only ends a call: the machine stays at the instruction that trapped. */
function untilTrap(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Trap)) throw error;
  }
}

export class TestCall {
  /** The data space at the call as the tests of the results have it, with zeros wherever nothing is set. */
  readonly clean: Uint8Array;
  private readonly inputs: Operands;

  constructor(
    readonly settings: CallSettings,
    { inputs, raw }: Omit<Case, 'kind'>,
  ) {
    const { kernel, program } = settings.run;
    this.inputs = bothForms(kernel, inputs, raw);
    this.clean = initialState(kernel, program, settings.memory.layout, this.inputs.stored).data;
  }

  /** Runs the call from this data space, and shows the machine to `look` at each of these cycles. */
  visit(data: Uint8Array, cycles: readonly number[], look?: (machine: Machine) => void): Machine {
    const engine = this.start(data);
    for (const cycle of cycles) {
      untilTrap(() => engine.runTo(cycle));
      look?.(engine.machine);
    }
    return engine.machine;
  }

  /** Runs the call from this data space to its return, its trap or the end of its cycles. */
  finish(data: Uint8Array): Machine {
    return this.visit(data, [this.settings.mostCycles]);
  }

  /** As `finish`, but one instruction at a time, and only until the observer is done. */
  watch(data: Uint8Array, observer: Observer, end = this.settings.mostCycles): Machine {
    const { machine } = this.start(data);
    const returnPc = returnPcOf(machine.program.chip);
    const untilReturn: Observer = {
      before: observer.before.bind(observer),
      after: observer.after?.bind(observer),
      isDone: (now) => now.pc === returnPc || observer.isDone?.(now) === true,
    };
    untilTrap(() => observe(machine, untilReturn, end));
    return machine;
  }

  hasReturned({ pc, program }: Machine): boolean {
    return pc === returnPcOf(program.chip);
  }

  isRight(machine: Machine): boolean {
    const { run, memory } = this.settings;
    return (
      this.hasReturned(machine) &&
      checkResult(run.kernel, run.reference, this.inputs.values, memory.layout.pointers, machine.data).matches
    );
  }

  private start(data: Uint8Array): Engine {
    const { run, engine: name } = this.settings;
    const engine = engineAtCall(run.kernel, run.program, this.inputs.stored, name);
    engine.machine.data.set(data);
    return engine;
  }
}
