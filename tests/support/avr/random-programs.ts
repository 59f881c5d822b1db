/** Seeded states and programs for the chip. */
import { RAM_END, RAMPZ, SPL } from '../../../web/avr/isa/chip';
import { FORMS } from '../../../web/avr/isa/instructions';
import { seededBytes } from '../../../web/run/random';
import { programOf } from './chip';
import { op, wordsOf } from './encode';

const EDGE_BYTES = [0x00, 0x01, 0x0f, 0x10, 0x7f, 0x80, 0xfe, 0xff];
const EDGE_ADDRESSES = [0, 1, 0x1a, 0x5f, 0x9d, 0xff, 0x100, 0x101, 0x10f, 0x110, 0x111, 0x10fd, 0x10fe, 0x10ff, 0x1100, 0xffff]; // prettier-ignore
export const STATIC_BYTES = 16;

export class Dice {
  #pool = [];
  #next = 0;

  constructor(seed) {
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
    return this.oneIn(oddsOfEdge) ? this.pick(EDGE_ADDRESSES) : 0x200 + this.below(0xe00);
  }

  /** Fills the registers and I/O anew. Half of the bytes are edges, where flags change. */
  stir(data, oddsOfEdge) {
    for (let at = 0; at < 0x60; at++) data[at] = this.byte() & 1 ? this.byte() : EDGE_BYTES[this.byte() & 7];
    for (const pair of [26, 28, 30, SPL]) {
      const address = this.address(oddsOfEdge);
      data.set([address & 0xff, address >> 8], pair);
    }
    data[RAMPZ] = this.oneIn(oddsOfEdge) ? 2 : this.below(2);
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
        ...op('ldi', { d: 16, K: dice.below(2) }),
        ...op('out', { A: RAMPZ - 32, r: 16 }),
        ...this.any(FLASH_LOADS),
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
      () => [...op('rcall', { k: 0 }), ...this.any(formsOf('pop')), ...this.any(formsOf('pop'))],
      () => (callees.length ? op('call', { k: dice.pick(callees) }) : []),
      () => (callees.length ? [...this.setPair(30, dice.pick(callees)), ...op('icall')] : []),
    ];
    const trouble = () =>
      dice.oneIn(2) ? [dice.below(0x10000)] : this.any(formsOf('push', 'pop', 'return', 'unsupported'));
    return Array.from({ length: count }, () =>
      dice.oneIn(this.oddsOfTrouble) ? trouble() : dice.pick(kinds)(),
    ).flat();
  }
}

/** A few functions and an endless loop that calls them. Two programs in three are likely to trap. */
export function randomProgram(seed) {
  const dice = new Dice(seed);
  const writer = new Writer(dice, [30, 200, 1e7][seed % 3]);
  const words = [];
  const callees = [];
  for (let i = 0; i < 3; i++) {
    const ending =
      callees.length && dice.oneIn(3)
        ? [...writer.setPair(30, callees[0]), ...op('ijmp')]
        : op(dice.pick(['ret', 'reti']));
    const body = writer.pieces(8, callees);
    callees.push(words.length);
    words.push(...body, ...ending);
  }
  const pc = words.length;
  words.push(...writer.pieces(24, callees), ...op('jmp', { k: pc }));
  const data = dice.stir(dice.bytes(RAM_END), 1e7);
  if (seed % 6 === 0) data.set([0xff, 0x10], SPL); // an empty stack, which one stray POP passes
  return { program: programOf(words, STATIC_BYTES), state: { cycle: 0, pc, data }, dice };
}
