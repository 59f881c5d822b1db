/** Following labels through registers, flags, RAM and the stack. A set of labels is a number, with a bit for each. */
import { dataAddress } from '../../avr/isa/access';
import { SREG } from '../../avr/isa/chip';
import type { Instruction } from '../../avr/isa/decode';
import type { Machine } from '../../avr/sim/machine';
import { FLAG_LOCATIONS } from './flows';
import * as layout from './rules';

// As constants of this module, they are compiled into the loop.
const { SOURCE, SINK, UNSEEN, SUM, OTHER, ROW, CONTROL_DEPENDENCE, ADDRESSING, REPLACED, REPLACED_BY } =
  layout;
const { FIRST_FROM, FIRST_TO, LAST_FROM, LAST_TO, RULES: rules } = layout;

/** Hears of an instruction whose way on, or whose address, depends on these labels. */
export type Listener = (instruction: Instruction, what: 'path' | 'address', labels: number) => void;

export class Taint {
  /** The labels of each place. */
  readonly labels = new Uint16Array(SINK + 1);
  /**
   * Registers of one family differ by a public amount, mod 256. A loop often runs until a pointer meets its end. If a
   * secret chose the pointer, both depend on that secret, but whether they are equal does not.
   */
  private readonly families = new Float64Array(SINK + 1).map((_, place) => place);

  constructor(
    private readonly machine: Machine,
    private readonly listener: Listener,
  ) {}

  /** Runs the machine up to the first instruction that starts at or after `cycle`. */
  runTo(cycle: number): void {
    const { machine, labels, families } = this;
    const { flash } = machine.program;
    while (machine.cycle < cycle) {
      const row = flash[machine.pc] * ROW;
      if (rules[row] === UNSEEN) rules.set(layout.rowOf(machine.next), row);
      if (rules[row] === OTHER) this.watch(machine.next, row);

      if (rules[row] !== SUM || !this.movesPointer(row)) {
        for (let i = 0; i < 2; i++) {
          families[SOURCE]++; // a family that no register has yet
          families[rules[row + REPLACED + i]] = families[rules[row + REPLACED_BY + i]];
        }
      }
      labels[rules[row + FIRST_TO]] = this.union(row + FIRST_FROM) | labels[rules[row + FIRST_FROM + 3]];
      const all = this.union(row + LAST_FROM);
      for (let i = LAST_TO; i < CONTROL_DEPENDENCE; i++) labels[rules[row + i]] = all;
      machine.step();
    }
  }

  /** The labels of three places in a row. */
  private union(at: number): number {
    const { labels } = this;
    return labels[rules[at]] | labels[rules[at + 1]] | labels[rules[at + 2]];
  }

  /** If one side of an ADD or SUB is public, the result is of the other's family. */
  private movesPointer(row: number): boolean {
    const { labels, families } = this;
    const [d, r] = [rules[row + LAST_FROM], rules[row + LAST_FROM + 1]];
    if (d === SOURCE) return false; // a register less itself
    if (labels[r] === 0) return true;
    if (labels[d] !== 0 || this.machine.next.form.mnemonic !== 'add') return false;
    families[d] = families[r];
    return true;
  }

  private watch(instruction: Instruction, row: number): void {
    const { form, d, r } = instruction;
    const isSettled = form.mnemonic === 'cpse' && this.families[d] === this.families[r];
    const byAddress = this.union(row + ADDRESSING);
    const byPath =
      (isSettled ? 0 : this.union(row + CONTROL_DEPENDENCE)) | this.access(instruction, byAddress);
    if (byAddress) this.listener(instruction, 'address', byAddress);
    if (byPath) this.listener(instruction, 'path', byPath);
  }

  /** Moves the labels of what goes to or from memory, with those of its address. Gives those of a return address. */
  private access(instruction: Instruction, byAddress: number): number {
    const { labels, families, machine } = this;
    const { form, d, r } = instruction;
    switch (form.effect) {
      case 'load':
      case 'pop':
      case 'input': {
        const address = dataAddress(instruction, machine.data);
        labels[d] =
          byAddress |
          (address === SREG ? FLAG_LOCATIONS.reduce((all, flag) => all | labels[flag], 0) : labels[address]);
        return 0;
      }
      case 'store':
      case 'push':
      case 'output': {
        if (r < 0) return 0; // SBI and CBI leave seven bits as they were
        const address = dataAddress(instruction, machine.data);
        if (address === SREG) for (const flag of FLAG_LOCATIONS) labels[flag] = byAddress | labels[r];
        else labels[address] = byAddress | labels[r];
        families[address] = ++families[SOURCE]; // a pointer can reach a register
        return 0;
      }
      case 'call':
        labels[machine.sp] = labels[machine.sp - 1] = byAddress;
        return 0;
      case 'return':
        return labels[machine.sp + 1] | labels[machine.sp + 2];
      default:
        return 0;
    }
  }
}
