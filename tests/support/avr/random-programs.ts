/** Seeded states and programs for the chip. */
import { EIND, ERASED_WORD, RAMPZ, SPL } from '../../../web/avr/isa/chip';
import { DEFAULT_CHIP, hasInstruction } from '../../../web/avr/isa/chips';
import { FORMS } from '../../../web/avr/isa/instructions';
import { range } from '../../../web/lib/collections';
import { seededBytes } from '../../../web/run/random';
import { programOf } from './chip';
import { op, wordsOf } from './encode';

const EDGE_BYTES = [0x00, 0x01, 0x0f, 0x10, 0x7f, 0x80, 0xfe, 0xff];
const edgeAddresses = ({ ioEnd, ramStart, ramEnd }) => [
  ...[0, 1, 0x1a, 0x5f, ioEnd - 1],
  ...[-1, 0, 1, 0xf, 0x10, 0x11].map((offset) => ramStart + offset),
  ...[-3, -2, -1, 0].map((offset) => ramEnd + offset),
  0xffff,
];
export const STATIC_BYTES = 16;

export class Dice {
  #pool = [];
  #next = 0;

  constructor(seed, chip = DEFAULT_CHIP) {
    this.chip = chip;
    this.bytes = seededBytes(seed);
  }

  byte() {
    if (this.#next === this.#pool.length) [this.#pool, this.#next] = [this.bytes(1024), 0];
    return this.#pool[this.#next++];
  }

  below(limit) {
    return ((this.byte() << 16) | (this.byte() << 8) | this.byte()) % limit;
  }

  oneIn(count) {
    return this.below(count) === 0;
  }

  pick(list) {
    return list[this.below(list.length)];
  }

  /** In the middle of RAM, or one time in `oddsOfEdge` at an edge of something. */
  address(oddsOfEdge) {
    const { ramStart, ramEnd } = this.chip;
    if (this.oneIn(oddsOfEdge)) return this.pick(edgeAddresses(this.chip));
    return ramStart + 0x100 + this.below(ramEnd - ramStart - 0x200);
  }

  /** Fills the registers and I/O anew. Half of the bytes are edges, where flags change. */
  stir(data, oddsOfEdge) {
    for (let at = 0; at < 0x60; at++) data[at] = this.byte() & 1 ? this.byte() : EDGE_BYTES[this.byte() & 7];
    for (const pair of [26, 28, 30, SPL]) {
      const address = this.address(oddsOfEdge);
      data.set([address & 0xff, address >> 8], pair);
    }
    const banks = Math.ceil(this.chip.flashWords / 0x8000);
    data[RAMPZ] = this.oneIn(oddsOfEdge) ? banks : this.below(banks);
    return data;
  }
}

const formsOf = (...effects) => FORMS.filter(({ effect }) => effects.includes(effect));
const PLAIN = formsOf(
  'add',
  'subtract',
  'compare',
  'negate',
  'logic',
  'modify',
  'multiply',
  'constant',
  'move',
);
const [ACCESSES, FLASH_LOADS, SKIPS, BRANCHES, FLAG_SETTERS] = [
  ['load', 'store'],
  ['loadFlash'],
  ['skip'],
  ['branch'],
  ['none'],
].map((effects) => formsOf(...effects));

/** Writes the pieces of a program. Each works wherever it is put, and most leave the stack as they found it. */
class Writer {
  constructor(dice, oddsOfTrouble) {
    this.dice = dice;
    this.oddsOfTrouble = oddsOfTrouble;
  }

  any(forms, fields = {}) {
    const random = Object.fromEntries([...'drKqAb'].map((letter) => [letter, this.dice.byte()]));
    return wordsOf(this.dice.pick(forms), { ...random, ...fields });
  }

  setPair(register, value) {
    return [0, 1].flatMap((i) => op('ldi', { d: register + i, K: value >> (8 * i) }));
  }

  /** An ICALL or IJMP. On a chip that has EIND, it is the extended one. */
  indirect(mnemonic, target) {
    if (this.dice.chip.pcBytes === 2) return [...this.setPair(30, target), ...op(mnemonic)];
    const setEind = [...op('ldi', { d: 16, K: target >> 16 }), ...op('out', { A: EIND - 32, r: 16 })];
    return [...setEind, ...this.setPair(30, target), ...op(`e${mnemonic}`)];
  }

  access() {
    const { dice } = this;
    const form = dice.pick(ACCESSES);
    const pointer = { X: 26, Y: 28, Z: 30 }[/[XYZ]/.exec(form.operands.join())?.[0]];
    if (!pointer)
      return this.any([form], {
        k: dice.oneIn(3) ? dice.pick([0, 17, 31, 0x5f, 0x60, 0xff]) : dice.address(this.oddsOfTrouble),
      });
    // Loads stay clear of the pointers here, so that the accesses after them are still in RAM.
    const accesses = Array.from({ length: 1 + dice.below(3) }, () => this.any([form], { d: dice.below(26) }));
    return [...this.setPair(pointer, dice.address(this.oddsOfTrouble)), ...accesses.flat()];
  }

  /** `callees` are the pcs of functions that may be called. */
  pieces(count, callees) {
    const { dice } = this;
    const inner = () => this.pieces(count >> 2, callees);
    const over = (words, jump) => (words.length < 64 ? [...jump(words.length), ...words] : words);
    const kinds = [
      () => Array.from({ length: dice.oneIn(40) ? 300 : 1 + dice.below(8) }, () => this.any(PLAIN)).flat(),
      () => this.any(PLAIN),
      () => this.any(FLAG_SETTERS),
      () => this.access(),
      () => [
        ...op('ldi', { d: 16, K: dice.below(Math.ceil(dice.chip.flashWords / 0x8000)) }),
        ...op('out', { A: RAMPZ - 32, r: 16 }),
        ...(dice.chip.flashWords < 0x8000 ? op('andi', { d: 31, K: 0x7f }) : []),
        ...this.any(FLASH_LOADS.filter((form) => hasInstruction(dice.chip, form))),
      ],
      () => this.any(formsOf('input'), dice.oneIn(2) ? { A: dice.pick([0x3d, 0x3e, 0x3f]) } : {}),
      () => this.any(formsOf('output'), { A: dice.oneIn(2) ? 0x3f : dice.below(32) }),
      () => [...this.any(formsOf('push')), ...inner(), ...this.any(formsOf('pop'))],
      () => [...this.any(SKIPS), ...(dice.oneIn(3) ? op('lds', { d: 3, k: 0x200 }) : this.any(PLAIN))],
      () => over(inner(), (k) => this.any(BRANCHES, { k })),
      () => over(inner(), (k) => op('rjmp', { k })),
      () => [
        ...op('ldi', { d: 20, K: 1 + dice.below(9) }),
        ...op('adc', { d: 2, r: dice.byte() }),
        ...op('dec', { d: 20 }),
        ...op('brne', { k: -3 }),
      ],
      () => [...op('rcall', { k: 0 }), ...range(dice.chip.pcBytes).flatMap(() => this.any(formsOf('pop')))],
      () => (callees.length ? op('call', { k: dice.pick(callees) }) : []),
      () => (callees.length ? this.indirect('icall', dice.pick(callees)) : []),
    ];
    const trouble = () =>
      dice.oneIn(2) ? [dice.below(0x10000)] : this.any(formsOf('push', 'pop', 'return', 'unsupported'));
    return Array.from({ length: count }, () =>
      dice.oneIn(this.oddsOfTrouble) ? trouble() : dice.pick(kinds)(),
    ).flat();
  }
}

/** A few functions and an endless loop that calls them. Two programs in three are likely to trap. */
export function randomProgram(seed, chip = DEFAULT_CHIP) {
  const dice = new Dice(seed, chip);
  const writer = new Writer(dice, [30, 200, 1e7][seed % 3]);
  // On the largest chip, the program lies across the end of the first 64 K words.
  const words = Array(chip.pcBytes === 3 ? 0x10000 - dice.below(400) : 0).fill(ERASED_WORD);
  const callees = [];
  for (let i = 0; i < 3; i++) {
    const ending =
      callees.length && dice.oneIn(3) ? writer.indirect('ijmp', callees[0]) : op(dice.pick(['ret', 'reti']));
    const body = writer.pieces(8, callees);
    callees.push(words.length);
    words.push(...body, ...ending);
  }
  const pc = words.length;
  words.push(...writer.pieces(24, callees), ...op('jmp', { k: pc }));
  const data = dice.stir(dice.bytes(chip.ramEnd), 1e7);
  if (seed % 6 === 0) data.set([0xff, (chip.ramEnd - 1) >> 8], SPL); // an empty stack, which one stray POP passes
  return { program: programOf(words, STATIC_BYTES, chip), state: { cycle: 0, pc, data }, dice };
}
