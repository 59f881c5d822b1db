/** Encodes one instruction, from its text to its bytes, by the table that also decodes it. */
import { POINTERS } from '../isa/chip';
import { type Chip, hasInstruction } from '../isa/chips';
import { type Form, formsOf } from '../isa/instructions';
import { MNEMONIC_ALIASES, syntaxOf } from './aliases';
import { SourceError, quoted } from './problems';
import { immediateOperand, type Linked } from './modifiers';
import { operandsIn } from './statements';
import { asPointer, type Fixup, type Linker, type Unit } from './unit';
import { isPending, resolve } from './values';

/** A letter of the form's pattern, and the bits for it once the instruction's address is known. */
type Field = [letter: string, bits: (linker: Linker, address: number) => number];

const XMEGA_ONLY = ['des', 'xch', 'las', 'lac', 'lat'];

/** Plain Y and Z are Y+0 and Z+0 of another instruction. `pointer` says which operand they are. */
const DISPLACED = new Map([
  ['ld', { mnemonic: 'ldd', pointer: 1 }],
  ['st', { mnemonic: 'std', pointer: 0 }],
]);

const REGISTERS = new Map(
  Object.entries(POINTERS).flatMap(([name, low]): [string, number][] => [
    [`${name}L`, low],
    [`${name}H`, low + 1],
  ]),
);

const widthOf = ({ pattern }: Form, letter: string): number => pattern.split(letter).length - 1;

function within(value: bigint, least: number, most: number, what: string): number {
  if (value < least || value > most)
    throw new SourceError(`${what} must be from ${least} to ${most}, not ${value}`);
  return Number(value);
}

function registerNumber(unit: Unit, text: string, isPair: boolean): number {
  if (text.includes(':')) throw new SourceError('a pair is written as its lower register: r24, not r25:r24');
  // A register's name wins over a symbol of the same name.
  const [word] = /^[\w.]*/.exec(text) as string[];
  const name = word.toUpperCase();
  const isNumbered = /^R\d+$/.test(name) && (name.length <= 3 || !unit.isDefined(word));
  const named = isNumbered
    ? Number(name.slice(1))
    : REGISTERS.get(isPair && name.length === 1 ? `${name}L` : name);
  if (named !== undefined && word === text) return named;
  if (named !== undefined)
    throw new SourceError(`${word} is read as r${named} here, so nothing can follow it`);
  const value = resolve(unit.evaluate(text));
  if (typeof value === 'bigint') return Number(value);
  const isRenamed = isPending(value) && /^r\d+$/i.test(value.waitsFor ?? '');
  throw new SourceError(
    `${quoted(text)} is not a register${isRenamed ? '; a register is given a name by #define' : ''}`,
  );
}

/** The registers that an operand such as `Rd` or `Wr` can be. A short field reaches only the upper ones. */
export function registerRangeOf(
  form: Form,
  [kind, letter]: string,
): { first: number; step: number; count: number; text: string } {
  const [step, count] = [kind === 'W' ? 2 : 1, 2 ** widthOf(form, letter)];
  const first = count === 8 ? 16 : 32 - step * count;
  return {
    first,
    step,
    count,
    text: `${step === 2 ? 'an even' : 'a'} register from r${first} to r${first + step * (count - 1)}`,
  };
}

function registerField(unit: Unit, form: Form, operand: string, text: string): Field {
  const { first, step, count, text: range } = registerRangeOf(form, operand);
  const register = registerNumber(unit, text, step === 2);
  const bits = (register - first) / step;
  if (Number.isInteger(bits) && bits >= 0 && bits < count) return [operand[1], () => bits];
  throw new SourceError(`${form.mnemonic} needs ${range}, not r${register}`);
}

function wordOf(target: bigint): number {
  if (target % 2n !== 0n) throw new SourceError(`the target is at the odd address ${target}`);
  return Number(target / 2n);
}

function distanceTo(target: bigint, address: number, form: Form): number {
  const distance = wordOf(target) - address / 2 - 1;
  const reach = 2 ** (widthOf(form, 'k') - 1);
  if (distance >= -reach && distance < reach) return distance;
  throw new SourceError(
    `the target is ${Math.abs(distance)} words away, and ${form.mnemonic} reaches ${reach - Number(distance > 0)}`,
  );
}

/** The linker cannot fill in the number of a bit, so that must be known at once. */
function plainOperand(unit: Unit, letter: string, text: string): Linked {
  const value = letter === 'b' ? unit.constant(text, 'the bit') : unit.evaluate(text);
  return (linker) => linker.valueOf(value);
}

function numberField(unit: Unit, form: Form, operand: string, text: string): Field {
  const letter = operand.at(-1) as string;
  const most = 2 ** widthOf(form, letter) - 1;
  const value =
    letter === 'K' && most === 0xff ? immediateOperand(unit, text) : plainOperand(unit, letter, text);
  const bits = (linker: Linker, address: number): number => {
    const now = value(linker);
    if (operand === '.k') return distanceTo(now, address, form);
    if (operand === '@k') return wordOf(BigInt(within(now, 0, 2 * unit.chip.flashWords - 1, 'the target')));
    if (letter === 'k') return within(asPointer(now), 0, most, 'the address');
    if (letter === 'K') return within(asPointer(now), most === 0xff ? -0x100 : 0, most, 'the constant');
    return within(now, 0, most, { A: 'the I/O address', b: 'the bit', q: 'the displacement' }[letter] ?? '');
  };
  return [letter, bits];
}

const isPointer = (operand: string): boolean => /[XYZ]/.test(operand);

/** Splits a pointer operand into its form in the table, such as `Z+` or `Y+q`, and the text of q. */
function pointerIn(text: string): [pointer: string, displacement?: string] {
  const [, name, displacement] = /^([YZ])\s*\+\s*(\S.*)$/i.exec(text) ?? [];
  return name ? [`${name.toUpperCase()}+q`, displacement] : [text.replace(/\s/g, '').toUpperCase()];
}

function formFor(chip: Chip, mnemonic: string, operands: string[]): Form {
  const forms = formsOf(mnemonic);
  if (XMEGA_ONLY.includes(mnemonic) || forms.some((form) => !hasInstruction(chip, form)))
    throw new SourceError(`the ${chip.title} has no ${mnemonic}`);
  if (forms.length === 0)
    throw new SourceError(`${quoted(mnemonic)} is no instruction, and no macro defined above`);
  const form = forms.find(
    ({ operands: wanted }) =>
      wanted.length === operands.length &&
      wanted.every((operand, i) => !isPointer(operand) || pointerIn(operands[i])[0] === operand),
  );
  if (form) return form;
  const ways = forms.map((one) => `"${syntaxOf(mnemonic, one.operands)}"`).join(', ');
  const displaced = DISPLACED.get(mnemonic)?.mnemonic;
  const more = displaced ? `, or with plain Y or Z; Y+q and Z+q need ${displaced}` : '';
  throw new SourceError(`write it as ${ways}${more}`);
}

/** @param fields the bits for each letter of the form's pattern */
export function bytesOfInstruction({ pattern }: Form, fields: Record<string, number>): number[] {
  const rest: Record<string, number> = { 0: 0, 1: -1, ...fields };
  const bytes = new Array<number>(pattern.length / 8).fill(0);
  for (let i = pattern.length - 1; i >= 0; i--) {
    bytes[(i >> 3) ^ 1] |= (rest[pattern[i]] & 1) << (7 - (i & 7));
    rest[pattern[i]] >>= 1;
  }
  return bytes;
}

function reserve(unit: Unit, size: number, prepare: () => Fixup['bytes']): void {
  if (unit.section.kind !== 'flash')
    throw new SourceError(`this is in ${unit.section.name}, and code belongs in .text`);
  if (unit.section.bytes.length % 2)
    throw new SourceError('this is at an odd address; put ".balign 2" before it');
  unit.reserve(size, true, prepare);
}

const isPlainRegister = (text: string): boolean => /^r\d\d?$/i.test(text);
const isPlainNumber = (text: string): boolean => /^(\d+|0x[\da-f]+)$/i.test(text);

/** Whether an operand gives the same bits wherever it stands, and whatever symbols there are. */
function isLiteral(operand: string, text: string): boolean {
  if (/^[RW]/.test(operand)) return isPlainRegister(text);
  return isPointer(operand)
    ? isPlainNumber(pointerIn(text)[1] ?? '0')
    : operand !== '.k' && isPlainNumber(text);
}

/** @param keep is given the bytes once they are known, if all operands are literal */
function encodeOperands(
  unit: Unit,
  mnemonic: string,
  operands: string[],
  keep?: (bytes: number[]) => void,
): void {
  const alias = MNEMONIC_ALIASES.get(mnemonic);
  if (alias) {
    if (operands.length !== alias.operands.length)
      throw new SourceError(`write it as "${syntaxOf(mnemonic, alias.operands)}"`);
    const [target, ...rest] = alias.standsFor(operands, (text, most) => {
      const what = most === 7 ? 'the flag' : 'the mask';
      return within(unit.constant(text, what), 0, most, what);
    });
    return encodeOperands(unit, target, rest, operands.every(isPlainRegister) ? keep : undefined);
  }
  const displaced = DISPLACED.get(mnemonic);
  if (displaced && /^[YZ]$/i.test(operands[displaced.pointer] ?? ''))
    return encodeOperands(
      unit,
      displaced.mnemonic,
      operands.with(displaced.pointer, `${operands[displaced.pointer]}+0`),
      keep,
    );
  // GNU takes a missing displacement of LDD as 0.
  if (mnemonic === 'ldd' && /^[YZ]\s*\+?$/i.test(operands[1] ?? ''))
    return encodeOperands(unit, mnemonic, operands.with(1, `${operands[1][0]}+0`), keep);

  const form = formFor(unit.chip, mnemonic, operands);
  reserve(unit, form.pattern.length / 8, () => {
    const fields = form.operands.flatMap((operand, i): Field[] => {
      if (/^[RW]/.test(operand)) return [registerField(unit, form, operand, operands[i])];
      const text = isPointer(operand) ? pointerIn(operands[i])[1] : operands[i];
      return text === undefined ? [] : [numberField(unit, form, operand, text)];
    });
    return (linker, address) => {
      const values = fields.map(([letter, bits]): [string, number] => [letter, bits(linker, address)]);
      const bytes = bytesOfInstruction(form, Object.fromEntries(values));
      if (form.operands.every((operand, i) => isLiteral(operand, operands[i]))) keep?.(bytes);
      return bytes;
    };
  });
}

/** The bytes of instructions with literal operands, by chip and text. The Lab assembles most lines again after each edit. */
const knownBytes = new Map<string, number[]>();
const MOST_KNOWN = 100_000;

/** @param rest the text of the operands */
export function encode(unit: Unit, mnemonic: string, rest: string): void {
  const key = `${unit.chip.id} ${mnemonic} ${rest}`;
  const known = knownBytes.get(key);
  if (known) return reserve(unit, known.length, () => () => known);
  if (knownBytes.size >= MOST_KNOWN) knownBytes.clear();
  encodeOperands(unit, mnemonic, operandsIn(rest), (bytes) => knownBytes.set(key, bytes));
}
