/**
 * The data and control dependencies of one instruction. A location is an address of the data space or one of the
 * eight flags. The flags are tracked one by one, so they have locations past the end of every chip's RAM.
 */
import { registersWritten } from '../../avr/isa/access';
import { EIND, FLAGS, IO_START, RAMPZ, SPL } from '../../avr/isa/chip';
import { LARGEST } from '../../avr/isa/chips';
import type { Instruction } from '../../avr/isa/decode';
import { ignoresOperands, isPlainSum } from '../../avr/isa/effects';

export const FLAG_LOCATIONS = FLAGS.map((_, bit) => LARGEST.ramEnd + bit);
export const LOCATIONS = LARGEST.ramEnd + FLAGS.length;

const flag = (letter: string): number => FLAG_LOCATIONS[FLAGS.findIndex(([name]) => name === letter)];

/** Each location in `to` comes to depend on all of `from`, and on nothing else. */
export interface Transfer {
  from: number[];
  to: number[];
}

export interface Dependencies {
  /**
   * At most two transfers, applied in order. Loads and stores are left out, since their addresses are known only at
   * run time.
   */
  flows: Transfer[];
  /** The locations that decide where a branch, skip or indirect jump leads. */
  controlDependence: number[];
  /** The locations from which the address of an access to RAM or flash is computed. */
  addressing: number[];
  /**
   * Each register whose new value is not its old one plus a constant, and the register that it is a copy of, if any.
   */
  replaced: [register: number, source?: number][];
}

const pair = (low: number): number[] => (low < 0 ? [] : [low, low + 1]);

/** The registers whose values the ALU takes. */
export function operandsOf(instruction: Instruction): number[] {
  const { d, r, wide } = instruction;
  if (ignoresOperands(instruction)) return [];
  return wide ? pair(d) : [d, r].filter((register) => register >= 0);
}

function arithmetic(instruction: Instruction, results: number[]): Transfer[] {
  const { flagsRead, flagsWritten } = instruction.form;
  const from = [...operandsOf(instruction), ...[...flagsRead.replace('Z', '')].map(flag)];
  const to = [...results, ...[...flagsWritten].map(flag)];
  if (!flagsRead.includes('Z')) return [{ from, to }];
  // The old Z flows into the new Z, and into nothing else.
  const zero = flag('Z');
  return [
    { from: [...from, zero], to: [zero] },
    { from, to: to.filter((location) => location !== zero) },
  ];
}

function flowsOf(instruction: Instruction): Transfer[] {
  const { form, d, r, wide, pointer, pointerStep } = instruction;
  const destination = wide ? pair(d) : [d];
  const stepped = pointerStep ? [{ from: pair(pointer), to: [pointer + 1] }] : [];
  switch (form.effect) {
    case 'add':
    case 'subtract':
    case 'negate':
    case 'logic':
    case 'modify':
      return arithmetic(instruction, destination);
    case 'compare':
      return arithmetic(instruction, []);
    case 'multiply':
      return arithmetic(instruction, pair(0));
    case 'constant':
      return [{ from: [], to: destination }];
    case 'move':
      return destination.map((to, i) => ({ from: [r + i], to: [to] }));
    case 'loadFlash':
    case 'load':
    case 'store':
      return stepped;
    default:
      return form.flagsWritten ? [{ from: [], to: [...form.flagsWritten].map(flag) }] : [];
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
      return [...pair(pointer), ...(form.flashPointer === 'EIND:Z' ? [EIND] : [])];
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
      return [...pair(pointer), ...(form.flashPointer === 'RAMPZ:Z' ? [RAMPZ] : [])];
    case 'push':
    case 'pop':
    case 'call':
      return pair(SPL);
    default:
      return [];
  }
}

function replacedBy(instruction: Instruction): Dependencies['replaced'] {
  const { form, d, r, pointer, pointerStep } = instruction;
  const addsConstant = isPlainSum(form) && r < 0;
  const shifted = addsConstant ? d : pointerStep ? pointer : -1;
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
