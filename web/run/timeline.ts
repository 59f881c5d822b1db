import type { Instruction } from '../avr/isa/decode';
import type { EngineName } from '../avr/sim/engine/choice';
import { Engine } from '../avr/sim/engine/engine';
import { Machine, type State } from '../avr/sim/machine';
import type { Program } from '../avr/formats/program';
import { type Recording, SNAPSHOT_INTERVAL } from './record';
import { type Stops, stopTest } from './breakpoints';

/** From one cycle up to, but not including, another. */
export interface Span {
  start: number;
  end: number;
}

/** Looks at the chip just before `instruction` runs. It must not use the timeline itself. */
export type Visitor<T> = (instruction: Instruction, machine: Machine) => T;

interface SearchOptions {
  /** The furthest cycle to look at. */
  limit?: number;
  onProgress?(cycle: number): void;
}

/**
 * A recorded run, at any cycle. Going anywhere is a snapshot and a replay. The state "at" a cycle is
 * the one before the instruction that is running during that cycle.
 */
export class Timeline {
  private readonly machine: Machine;

  constructor(
    program: Program,
    private readonly recording: Recording,
  ) {
    this.machine = new Machine(program);
  }

  get cycles(): number {
    return this.recording.cycles;
  }

  stateAt(cycle: number): State {
    return this.seek(cycle).save();
  }

  /** The cycle at which the instruction running during `cycle` started. */
  align(cycle: number): number {
    return this.seek(cycle).cycle;
  }

  /** Visits each instruction that starts in the span. Returns the state after the last. */
  replay({ start, end }: Span, visit: Visitor<void>): State {
    const machine = this.seek(start);
    if (machine.cycle < start && machine.cycle < this.cycles) machine.step();
    while (machine.cycle < Math.min(end, this.cycles)) {
      visit(machine.next, machine);
      machine.step();
    }
    return machine.save();
  }

  /** The start of the nearest instruction after `from`, or before it, that passes the test. */
  find(
    from: number,
    direction: 1 | -1,
    test: Visitor<boolean>,
    options: SearchOptions = {},
  ): number | undefined {
    return this.search(from, direction, options, (span) => this.passesIn(span, test));
  }

  /** The same for a breakpoint or a watchpoint, which the fast engine can look for. */
  findStop(
    from: number,
    direction: 1 | -1,
    stops: Stops,
    { engine: name, ...options }: SearchOptions & { engine: EngineName },
  ): number | undefined {
    const { machine } = this;
    const { final, counts } = this.recording;
    // A run that was cut short ends at a pc that it may also have passed.
    const engine = new Engine(machine, name, counts[final.pc] === 0 ? final.pc : undefined);
    return this.search(from, direction, options, ({ start, end }) => {
      machine.restore(this.snapshotBefore(start));
      if (engine.mayWrite(end, stops.watchpoints)) return this.passesIn({ start, end }, stopTest(stops));

      const hits: number[] = [];
      machine.restore(this.snapshotBefore(start));
      while (stops.breakpoints.length > 0 && machine.cycle < end) {
        engine.runTo(end, stops.breakpoints);
        if (machine.cycle >= end) break;
        if (machine.cycle >= start) hits.push(machine.cycle);
        machine.step();
      }
      return hits;
    });
  }

  /** The cycles at which an instruction passes the test. */
  private passesIn(span: Span, test: Visitor<boolean>): number[] {
    const hits: number[] = [];
    this.replay(span, (instruction, machine) => {
      if (test(instruction, machine)) hits.push(machine.cycle);
    });
    return hits;
  }

  /** Looks through one interval after another, the nearest first. */
  private search(
    from: number,
    direction: 1 | -1,
    { limit = direction > 0 ? this.cycles : 0, onProgress }: SearchOptions,
    hitsIn: (span: Span) => number[],
  ): number | undefined {
    const [low, high] =
      direction > 0 ? [from + 1, Math.min(limit + 1, this.cycles)] : [Math.max(limit, 0), from];
    const first = Math.floor((direction > 0 ? low : high) / SNAPSHOT_INTERVAL) * SNAPSHOT_INTERVAL;
    for (let at = first; at < high && at + SNAPSHOT_INTERVAL > low; at += direction * SNAPSHOT_INTERVAL) {
      const hits = hitsIn({ start: Math.max(at, low), end: Math.min(at + SNAPSHOT_INTERVAL, high) });
      if (hits.length) return hits.at(direction > 0 ? 0 : -1);
      onProgress?.(at);
    }
    return undefined;
  }

  /** The last snapshot at or before a cycle. */
  private snapshotBefore(cycle: number): State {
    const { snapshots } = this.recording;
    const index = Math.min(Math.floor(cycle / SNAPSHOT_INTERVAL), snapshots.length - 1);
    return snapshots[index].cycle <= cycle ? snapshots[index] : snapshots[index - 1];
  }

  private seek(wanted: number): Machine {
    const { machine } = this;
    if (wanted >= this.cycles) {
      machine.restore(this.recording.final);
      return machine;
    }
    const cycle = Math.max(0, wanted);
    machine.restore(this.snapshotBefore(cycle));

    // A branch's length is known only once it has run, so the last few steps are made with a way back.
    const LONGEST_INSTRUCTION = 4;
    while (machine.cycle + LONGEST_INSTRUCTION <= cycle) machine.step();
    while (machine.cycle < cycle) {
      const before = machine.save();
      machine.step();
      if (machine.cycle <= cycle) continue;
      machine.restore(before);
      break;
    }
    return machine;
  }
}
