/** Running a call to its end, and keeping enough to revisit any cycle of it. */
import { type Block, blockFrom } from '../avr/block';
import { argumentRegister, FLASH_WORDS, RAM_END, wordAt } from '../avr/chip';
import { CYCLE_CLASSES } from '../avr/instructions';
import type { Machine, State } from '../avr/machine';
import { RETURN_PC } from './call';

/** Cycles between snapshots: 5 MB for a P-256 ladder, and a replay of under a millisecond. */
export const SNAPSHOT_INTERVAL = 16_384;

const RECORDED_ARGUMENTS = [0, 1, 2, 3].map(argumentRegister);

/** One call of one function: from the start of its CALL to the end of its RET. */
export interface Call {
  start: number;
  end: number;
  /** The pc of the CALL, and of the function. */
  site: number;
  target: number;
  /** The index of the call that made it; −1 for the run's own. */
  parent: number;
  depth: number;
  /** Its first four arguments, read as pointers. */
  pointers: number[];
}

/** Plain data, so that it can pass from a worker to the page. */
export interface Recording {
  cycles: number;
  /** A state at, or within one block after, each multiple of the interval. */
  snapshots: State[];
  /** From each snapshot to the next, the cycles in each of CYCLE_CLASSES. */
  classCycles: number[][];
  final: State;
  /** In order of their start. */
  calls: Call[];
  /** By pc: how often each instruction ran, and the cycles that this took. */
  counts: Uint32Array;
  cyclesAt: Uint32Array;
  lastPc: number;
  /** The most stack in use at once, the first return address included. */
  stackBytes: number;
}

export interface Limits {
  /** The run is a fault if it takes more cycles. */
  budget: number;
  /** Called at each snapshot. */
  onProgress?(cycle: number): void;
}

export function record(machine: Machine, { budget, onProgress }: Limits): Recording {
  const recorder = new Recorder(machine);
  const snapshots: State[] = [];
  const classCycles: number[][] = [];

  while (machine.pc !== RETURN_PC) {
    if (machine.cycle >= budget) throw machine.fault(`still running after its budget of ${budget} cycles`);
    snapshots.push(machine.save());
    onProgress?.(machine.cycle);
    classCycles.push(recorder.runUntil(Math.min(snapshots.length * SNAPSHOT_INTERVAL, budget)));
  }
  const { calls, lastPc } = recorder;
  const final = machine.save();
  const stackBytes = RAM_END - machine.stackLow;
  return {
    cycles: final.cycle,
    snapshots,
    classCycles,
    final,
    calls,
    lastPc,
    stackBytes,
    ...recorder.totalsByPc(),
  };
}

/** Keeps its books by the block, not by the instruction: that is what makes recording cheap. */
class Recorder {
  readonly calls: Call[] = [];
  lastPc = 0;
  /** By first pc. `extra` is what taken branches and skips added to the last instruction. */
  private readonly tallies = new Map<number, { block: Block; runs: number; extra: number }>();
  private readonly open: { index: number; sp: number }[] = [];

  constructor(private readonly machine: Machine) {}

  /** Runs whole blocks until the cycle is reached. Returns the cycles that it spent in each class. */
  runUntil(limit: number): number[] {
    const { machine, tallies } = this;
    const byClass = CYCLE_CLASSES.map(() => 0);
    do {
      const { pc, cycle } = machine;
      let tally = tallies.get(pc);
      if (!tally)
        tallies.set(pc, (tally = { block: blockFrom(machine.program, machine.next), runs: 0, extra: 0 }));
      const { instructions, cycles, cyclesByClass } = tally.block;
      machine.step(instructions.length);

      const last = instructions[instructions.length - 1];
      const extra = machine.cycle - cycle - cycles;
      tally.runs++;
      tally.extra += extra;
      for (let i = 0; i < byClass.length; i++) byClass[i] += cyclesByClass[i];
      byClass[last.form.classIndex] += extra;
      this.lastPc = last.pc;
      if (last.form.effect === 'call') this.enter(last.pc, machine.cycle - last.form.cycles);
      else if (last.form.effect === 'return') this.leave();
    } while (machine.cycle < limit && machine.pc !== RETURN_PC);
    return byClass;
  }

  totalsByPc(): Pick<Recording, 'counts' | 'cyclesAt'> {
    const counts = new Uint32Array(FLASH_WORDS);
    const cyclesAt = new Uint32Array(FLASH_WORDS);
    for (const { block, runs, extra } of this.tallies.values()) {
      for (const { pc, form } of block.instructions) {
        counts[pc] += runs;
        cyclesAt[pc] += runs * form.cycles;
      }
      cyclesAt[block.instructions[block.instructions.length - 1].pc] += extra;
    }
    return { counts, cyclesAt };
  }

  private enter(site: number, start: number): void {
    const { pc: target, sp, data } = this.machine;
    if (target === site + 1) return; // "rcall ." is how avr-gcc reserves two bytes of stack
    const pointers = RECORDED_ARGUMENTS.map((register) => wordAt(data, register));
    const parent = this.open.at(-1)?.index ?? -1;
    const call = { start, end: Infinity, site, target, parent, depth: this.open.length, pointers };
    this.open.push({ index: this.calls.push(call) - 1, sp });
  }

  /** Closes every call whose return address is no longer on the stack. */
  private leave(): void {
    for (let top = this.open.at(-1); top && top.sp < this.machine.sp; top = this.open.at(-1)) {
      this.calls[top.index].end = this.machine.cycle;
      this.open.pop();
    }
  }
}
