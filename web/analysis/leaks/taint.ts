/**
 * Dynamic taint tracking through registers, flags, RAM and the stack. Each secret has a label, and a set of labels
 * is a bit mask.
 */
import { dataAddress } from '../../avr/isa/access';
import { SREG } from '../../avr/isa/chip';
import type { Machine } from '../../avr/sim/machine';
import type { Observer } from '../../run/replay';
import { FLAG_LOCATIONS } from './dependencies';
import * as layout from './rules';

// Copied into constants of this module, the offsets are compiled into the hot loop.
const { SOURCE, SINK, UNSEEN, SUM, OTHER, ROW, CONTROL_DEPENDENCE, ADDRESSING, REPLACED, REPLACED_BY } =
  layout;
const { FIRST_FROM, FIRST_TO, LAST_FROM, LAST_TO, RULES: rules } = layout;

/** Called for an instruction whose successor, or whose address, depends on these labels. */
export type Listener = (machine: Machine, what: 'path' | 'address', labels: number) => void;

export class Taint implements Observer {
  /** The labels of each location. */
  readonly labels = new Uint16Array(SINK + 1);
  /**
   * Registers of one family differ by a public amount, mod 256. A loop often runs until a pointer meets its end. If
   * a secret chose the pointer, then both the pointer and its end depend on that secret, but their equality does
   * not.
   */
  private readonly families = new Float64Array(SINK + 1).map((_, location) => location);

  constructor(private readonly listener: Listener) {}

  /** Propagates the labels through the instruction that is about to run. */
  before(machine: Machine): void {
    const { labels, families } = this;
    const row = machine.program.flash[machine.pc] * ROW;
    if (rules[row] === UNSEEN) rules.set(layout.rowOf(machine.next), row);
    if (rules[row] === OTHER) this.checkSinks(machine, row);

    if (rules[row] !== SUM || !this.movesPointer(machine, row)) {
      for (let i = 0; i < 2; i++) {
        families[SOURCE]++; // a family that no register has yet
        families[rules[row + REPLACED + i]] = families[rules[row + REPLACED_BY + i]];
      }
    }
    labels[rules[row + FIRST_TO]] = this.union(row + FIRST_FROM) | labels[rules[row + FIRST_FROM + 3]];
    const all = this.union(row + LAST_FROM);
    for (let i = LAST_TO; i < CONTROL_DEPENDENCE; i++) labels[rules[row + i]] = all;
  }

  /** The union of the labels of three consecutive locations in a row. */
  private union(at: number): number {
    const { labels } = this;
    return labels[rules[at]] | labels[rules[at + 1]] | labels[rules[at + 2]];
  }

  /** If one operand of an ADD or SUB is public, the result stays in the other operand's family. */
  private movesPointer(machine: Machine, row: number): boolean {
    const { labels, families } = this;
    const [d, r] = [rules[row + LAST_FROM], rules[row + LAST_FROM + 1]];
    if (d === SOURCE) return false; // a register less itself
    if (labels[r] === 0) return true;
    if (labels[d] !== 0 || machine.next.form.operator !== '+') return false;
    families[d] = families[r];
    return true;
  }

  /** Reports an address or a path that depends on a label. */
  private checkSinks(machine: Machine, row: number): void {
    const { form, d, r } = machine.next;
    const isSettled = form.operator === '==' && this.families[d] === this.families[r];
    const byAddress = this.union(row + ADDRESSING);
    const byPath = (isSettled ? 0 : this.union(row + CONTROL_DEPENDENCE)) | this.access(machine, byAddress);
    if (byAddress) this.listener(machine, 'address', byAddress);
    if (byPath) this.listener(machine, 'path', byPath);
  }

  /**
   * Propagates labels to or from memory, together with the address's labels. Returns the labels of a return
   * address.
   */
  private access(machine: Machine, byAddress: number): number {
    const { labels, families } = this;
    const instruction = machine.next;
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
        for (let i = 0; i < machine.program.chip.pcBytes; i++) labels[machine.sp - i] = byAddress;
        return 0;
      case 'return':
        return (
          labels[machine.sp + 1] | labels[machine.sp + 2] | labels[machine.sp + machine.program.chip.pcBytes]
        );
      default:
        return 0;
    }
  }
}
