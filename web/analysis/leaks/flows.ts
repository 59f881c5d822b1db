/**
 * What depends on what in one instruction. A place is an address of the data space, or one of the eight flags, which
 * are followed one by one and so have places past its end.
 */
import { registersWritten } from '../../avr/isa/access';
import { FLAGS, IO_START, RAM_END, RAMPZ, SPL } from '../../avr/isa/chip';
import type { Instruction } from '../../avr/isa/decode';

export const FLAG_LOCATIONS = FLAGS.map((_, bit) => RAM_END + bit);
export const LOCATIONS = RAM_END + FLAGS.length;

const flag = (letter: string): number => FLAG_LOCATIONS[FLAGS.findIndex(([name]) => name === letter)];

/** Each place of `to` comes to depend on all of `from`, and on nothing else. */
export interface Transfer {
  from: number[];
  to: number[];
}

export interface Dependencies {
  /** At most two, in this order. A byte that moves to or from memory is not among them, as its address is not known yet. */
  flows: Transfer[];
  /** What decides where a branch, skip or indirect jump leads. */
  controlDependence: number[];
  /** What the address of an access to RAM or flash is made of. */
  addressing: number[];
  /**
   * Each register whose new value is not its old one plus a constant, and the register that it is a copy of, if any.
   */
  replaced: [register: number, source?: number][];
}

const FLAG_READ: Record<string, string | undefined> = {
  adc: 'C',
  sbc: 'C',
  sbci: 'C',
  cpc: 'C',
  ror: 'C',
  bld: 'T',
};

/** With one register on both sides, the outcome is the same whatever that holds. */
const CANCELS = new Set(['eor', 'sub', 'sbc', 'cp', 'cpc', 'cpse']);

/** These can clear Z but never set it, so that Z speaks for a whole chain. */
const KEEPS_ZERO = new Set(['sbc', 'sbci', 'cpc']);

const pair = (low: number): number[] => (low < 0 ? [] : [low, low + 1]);

function operandsOf({ form, d, r, wide }: Instruction): number[] {
  if (d === r && CANCELS.has(form.mnemonic)) return [];
  return wide ? pair(d) : [d, r].filter((register) => register >= 0);
}

function arithmetic(instruction: Instruction, results: number[]): Transfer[] {
  const { mnemonic, flags } = instruction.form;
  const read = FLAG_READ[mnemonic];
  const from = [...operandsOf(instruction), ...(read ? [flag(read)] : [])];
  const to = [...results, ...[...flags].map(flag)];
  if (!KEEPS_ZERO.has(mnemonic)) return [{ from, to }];
  const zero = flag('Z');
  return [
    { from: [...from, zero], to: [zero] },
    { from, to: to.filter((place) => place !== zero) },
  ];
}

function flowsOf(instruction: Instruction): Transfer[] {
  const { form, d, r, wide, pointer, pointerStep } = instruction;
  const own = wide ? pair(d) : [d];
  const stepped = pointerStep ? [{ from: pair(pointer), to: [pointer + 1] }] : [];
  switch (form.effect) {
    case 'add':
    case 'subtract':
    case 'negate':
    case 'logic':
    case 'modify':
      return arithmetic(instruction, own);
    case 'compare':
      return arithmetic(instruction, []);
    case 'multiply':
      return arithmetic(instruction, pair(0));
    case 'constant':
      return [{ from: [], to: own }];
    case 'move':
      return own.map((to, i) => ({ from: [r + i], to: [to] }));
    case 'loadFlash':
      return [...stepped, { from: addressingOf(instruction), to: own }];
    case 'load':
    case 'store':
      return stepped;
    default:
      return form.flags ? [{ from: [], to: [...form.flags].map(flag) }] : [];
  }
}

function controlDependenceOf(instruction: Instruction): number[] {
  const { form, pointer, k } = instruction;
  switch (form.effect) {
    case 'branch':
      return [FLAG_LOCATIONS[form.flag?.bit ?? 0]];
    case 'skip':
      return form.operands[0] === 'A' ? [IO_START + k] : operandsOf(instruction);
    case 'call':
    case 'jump':
      return pair(pointer);
    case 'return':
      return pair(SPL);
    default:
      return [];
  }
}

function addressingOf({ form, pointer }: Instruction): number[] {
  switch (form.effect) {
    case 'load':
    case 'store':
      return pair(pointer);
    case 'loadFlash':
      return [...pair(pointer), ...(form.mnemonic === 'elpm' ? [RAMPZ] : [])];
    case 'push':
    case 'pop':
    case 'call':
      return pair(SPL);
    default:
      return [];
  }
}

/** These add a constant to Rd, or to the lower byte of a pair. */
const ADDS_A_CONSTANT = new Set(['subi', 'inc', 'dec', 'adiw', 'sbiw']);

function replacedBy(instruction: Instruction): Dependencies['replaced'] {
  const { form, d, r, pointer, pointerStep } = instruction;
  const shifted = ADDS_A_CONSTANT.has(form.mnemonic) ? d : pointerStep ? pointer : -1;
  return registersWritten(instruction)
    .filter((register) => register !== shifted)
    .map((register, i) => [register, form.effect === 'move' ? r + i : undefined]);
}

export const dependenciesOf = (instruction: Instruction): Dependencies => ({
  flows: flowsOf(instruction),
  controlDependence: controlDependenceOf(instruction),
  addressing: addressingOf(instruction),
  replaced: replacedBy(instruction),
});
