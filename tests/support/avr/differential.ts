/** The WebAssembly engine against corrected avr8js, stepped on its own. */
import { Program } from '../../../web/avr/formats/program';
import { SPL, SREG } from '../../../web/avr/isa/chip';
import { disassemble } from '../../../web/avr/isa/disassemble';
import { Engine } from '../../../web/avr/sim/engine/engine';
import { Machine, Trap } from '../../../web/avr/sim/machine';
import { hex } from '../../../web/lib/format';
import { op } from './encode';

/** The message of the trap that `work` ends in, if any. */
function trapOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof Trap) return error.message;
    throw error;
  }
}

const nameOf = (at) =>
  at < 32 ? `r${at}` : ({ [SREG]: 'SREG', [SPL]: 'SPL', [SPL + 1]: 'SPH' }[at] ?? `0x${hex(at, 4)}`);

/** Two machines in one state: one for the engine, and one to step. */
export class Pair {
  /** `translated` is what the engine is given to run, which only a test of this class makes differ. */
  constructor(program, { halt = undefined, dataEnd = undefined, translated = program } = {}) {
    this.options = { halt, dataEnd };
    this.stepped = new Machine(program, dataEnd);
    this.engine = new Engine(new Machine(translated, dataEnd), 'wasm', halt);
  }

  start(state) {
    for (const machine of [this.stepped, this.engine.machine]) {
      machine.restore(state);
      machine.stackLow = state.stackLow ?? machine.data.length;
    }
    this.trap = undefined;
    return this;
  }

  get isOver() {
    return this.trap !== undefined || this.engine.hasHalted;
  }

  /** Runs both to a stop. Throws, naming the first instruction that differs, unless they agree. */
  runTo(cycle, breakpoints = []) {
    const { stepped, engine, options } = this;
    const isStop = (pc) => pc === options.halt || breakpoints.includes(pc);
    this.#agree(() =>
      this.#difference(
        () => engine.runTo(cycle, breakpoints),
        () => {
          while (stepped.cycle < cycle && !isStop(stepped.pc)) {
            // Far from any stop, a whole block is stepped at once. No instruction takes more than 5 cycles.
            const block = breakpoints.length === 0 && stepped.program.blockAt(stepped.pc);
            const isClear =
              block &&
              stepped.cycle + 5 * block.instructions.length < cycle &&
              !(stepped.pc < options.halt && options.halt <= block.last.pc);
            stepped.step(isClear ? block.instructions.length : 1);
          }
        },
      ),
    );
  }

  /** The same for one block, after which no later instruction has hidden a wrong flag. */
  runBlock() {
    this.#agree(() => this.#blockDifference());
  }

  #agree(run) {
    const before = this.#save();
    const difference = run();
    if (this.engine.report.failure) throw new Error(`the engine gave up: ${this.engine.report.failure}`);
    if (difference) throw new Error(this.#culprit(before) ?? `${difference}, though each block agrees`);
  }

  #save() {
    return { ...this.stepped.save(), stackLow: this.stepped.stackLow };
  }

  #blockDifference() {
    const { stepped, engine } = this;
    return this.#difference(
      () => engine.runBlocks(stepped.cycle + 1),
      () => stepped.step(stepped.program.blockAt(stepped.pc)?.instructions.length),
    );
  }

  #difference(runEngine, step) {
    const [found, wanted] = [this.engine.machine, this.stepped];
    const trap = trapOf(runEngine);
    this.trap = trapOf(step);
    if (trap !== this.trap) return `the trap is ${trap}, not ${this.trap}`;
    if (Buffer.compare(found.data, wanted.data) !== 0) {
      const at = found.data.findIndex((byte, i) => byte !== wanted.data[i]);
      return `${nameOf(at)} is ${hex(found.data[at], 2)}, not ${hex(wanted.data[at], 2)}`;
    }
    const key = ['pc', 'cycle', 'stackLow'].find((name) => found[name] !== wanted[name]);
    return key && `${key} is ${found[key]}, not ${wanted[key]}`;
  }

  /** Goes again block by block, and then through ever longer beginnings of the first block that differs. */
  #culprit(from) {
    const end = this.stepped.cycle;
    let before = from;
    for (this.start(from); !this.#blockDifference(); before = this.#save()) {
      if (this.isOver || this.stepped.cycle > end) return undefined;
    }
    const { program } = this.stepped;
    const block = program.blockAt(before.pc);
    for (const instruction of block?.instructions ?? []) {
      const cut = ({ flash, parts }) =>
        new Program({
          ...parts,
          flash: instruction === block.last ? flash : flash.with(instruction.nextPc, op('rjmp')[0]),
        });
      const pair = new Pair(cut(program), { ...this.options, translated: cut(this.engine.machine.program) });
      const difference = pair.start(before).#blockDifference();
      const place = `0x${hex(2 * instruction.pc, 4)}, in the block from cycle ${before.cycle}`;
      if (difference) return `after "${disassemble(instruction, program)}" at ${place}: ${difference}`;
    }
    return undefined;
  }
}
