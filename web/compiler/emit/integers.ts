/** The code for small integers. It takes the same time whatever their values. */
import { constant, type Place, type StepOf } from '../ir';
import { INTEGER_RANGE } from '../lower/convert';
import { LEFT, RIGHT, type Writer } from './operands';

const OVERFLOW = `this overflows: ${INTEGER_RANGE}`;

const BYTEWISE: Record<string, string[]> = {
  '+': ['add', 'adc', 'adc'],
  '-': ['sub', 'sbc', 'sbc'],
  '&': ['and', 'and', 'and'],
  '|': ['or', 'or', 'or'],
  '^': ['eor', 'eor', 'eor'],
};

const ROUTINES: Record<string, string> = { '*': 'integer_multiply', '//': 'integer_divide' };

export function bytewise(w: Writer, mnemonics: readonly string[]): void {
  mnemonics.forEach((mnemonic, i) => w.op(`${mnemonic} r${LEFT + i}, r${RIGHT + i}`));
}

/** Sets Z if the small integer in the result's registers is 0. */
export function testZero(w: Writer): void {
  w.op(`or r${LEFT}, r${LEFT + 1}`);
  w.op(`or r${LEFT}, r${LEFT + 2}`);
}

export function addConstant(w: Writer, amount: number): void {
  w.data
    .bytesOf(constant('integer', -amount))
    .forEach((byte, i) => w.op(`${i ? 'sbci' : 'subi'} r${LEFT + i}, ${byte}`));
}

export function emitCheck(w: Writer, { operands: [value], least, greatest, message }: StepOf<'check'>): void {
  w.loadInteger(LEFT, value);
  if (least !== 0) addConstant(w, -least);
  addConstant(w, -(greatest - least + 1));
  w.stopUnless('brcs', message);
}

function emitComparison(w: Writer, operator: string, result: Place): void {
  bytewise(w, BYTEWISE['-']);
  if (operator === '<') w.op(`lsl r${LEFT + 2}`, 'C = the sign of the difference');
  else {
    testZero(w);
    w.op(`cpi r${LEFT}, 1`, 'C = 1 if the difference is 0');
  }
  w.storeCarry(result);
}

export function emitInteger(
  w: Writer,
  { operator, operands: [x, y], results: [result], mayOverflow }: StepOf<'integer'>,
): void {
  w.loadInteger(LEFT, x);
  if (operator === 'power of 2') w.callRuntime('integer_power_of_2');
  else if (operator === '>>') {
    for (let left = y.type === 'constant' ? y.value : 0n; left > 0n; left--)
      ['asr', 'ror', 'ror'].forEach((mnemonic, i) => w.op(`${mnemonic} r${LEFT + 2 - i}`));
  } else {
    w.loadInteger(RIGHT, y);
    if (operator === '<' || operator === '==') return emitComparison(w, operator, result);
    if (operator in ROUTINES) w.callRuntime(ROUTINES[operator]);
    else bytewise(w, BYTEWISE[operator]);
  }
  if (mayOverflow) {
    if (operator === '*') {
      w.op('tst r25');
      w.stopUnless('breq', OVERFLOW);
    }
    w.op(`mov r25, r${LEFT + 2}`, 'the top byte must be 00 or FF');
    w.op('inc r25');
    w.op('cpi r25, 2');
    w.stopUnless('brlo', OVERFLOW);
  }
  w.storeInteger(result);
}
