/** Tabulates an instruction by running it on the simulator, so that a tape needs no arithmetic of its own for it. */
import type { Program } from '../../../avr/formats/program';
import { FLAGS, SREG } from '../../../avr/isa/chip';
import type { Instruction } from '../../../avr/isa/decode';
import { FORMS } from '../../../avr/isa/instructions';
import { Machine } from '../../../avr/sim/machine';
import { CARRY, HIGH, TRANSFER } from './tape';

export const FLAG_LETTERS = FLAGS.map(([letter]) => letter).join('');

/** By the instruction's form, its bit, and whether its two registers are the same. */
const tables = new Map<number, Uint32Array>();

/** Entry 256·y + x is for x in the first register, and y in the second register or else in the flag that it reads. */
function tabulate(program: Program, { form, pc, d, r }: Instruction): Uint32Array {
  const machine = new Machine(program);
  const { data } = machine;
  const isProduct = form.effect === 'multiply';
  const flagOf = (letter: string): number => (data[SREG] >> FLAG_LETTERS.indexOf(letter)) & 1;
  const first = d < 0 ? r : d;
  // The state has no data, so restoring it sets only the pc.
  const start = { cycle: 0, pc, data: new Uint8Array() };
  const table = new Uint32Array(isProduct && d !== r ? 0x10000 : 0x200);
  for (let entry = 0; entry < table.length; entry++) {
    machine.restore(start);
    if (isProduct) data[r] = entry >> 8;
    data[SREG] = entry >> 8 ? 0xff : 0;
    data[first] = entry;
    machine.step();
    const result = isProduct ? data[0] | (data[1] << (8 * HIGH)) : data[first];
    table[entry] = result | (flagOf('C') << (8 * CARRY)) | (flagOf('T') << (8 * TRANSFER));
  }
  return table;
}

export function tableOf(program: Program, instruction: Instruction): Uint32Array {
  const { form, bit, d, r } = instruction;
  const key = 32 * FORMS.indexOf(form) + 2 * (bit + 1) + Number(d === r);
  const table = tables.get(key) ?? tabulate(program, instruction);
  tables.set(key, table);
  return table;
}
