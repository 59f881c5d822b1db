/**
 * Seeded programs over one or two input bytes. Each is a `subject`: its `lines`, the `terms` that it computes, and the
 * description of its operands.
 */
import { divide } from '../../../web/lib/bigint';
import { range } from '../../../web/lib/collections';
import * as idioms from './idioms';

const scaled = (factor, terms) => terms.map(([k, ...names]) => [BigInt(factor) * k, ...names]);
const product = (xs, ys) => xs.flatMap(([k, ...x]) => ys.map(([l, ...y]) => [k * l, ...x, ...y]));

const BRANCHES = ['brcs', 'brcc', 'breq', 'brne', 'brmi', 'brpl', 'brvs', 'brlt', 'brge', 'brhs', 'brts'];

/** Writes a program step by step. Each method returns the terms of the value that its code leaves. */
class Writer {
  lines = [];

  constructor(dice, names) {
    this.dice = dice;
    this.names = names;
  }

  emit(...ways) {
    this.lines.push(...this.dice.pick(ways).split(' $ '));
  }

  /** Puts an input, or a constant below `limit`, in a register. It passes through P, where it may be disguised. */
  load(register, limit = 256) {
    const { dice, names } = this;
    const [name, k] = [dice.pick(names), dice.below(limit)];
    const isConstant = dice.oneIn(5);
    this.emit(isConstant ? `ldi P, ${k}` : `mov P, ${name.toUpperCase()}`);
    while (dice.oneIn(3)) this.emit(...idioms.sameByte(dice.byte(), dice.below(8)));
    if (register !== 'P') this.emit(`mov ${register}, P`);
    return isConstant ? [[BigInt(k)]] : [[1n, name]];
  }

  /** Sometimes the code is in a subroutine, or stands twice, in the two arms of a branch on data. */
  somehow(...ways) {
    const { dice } = this;
    const [first, second] = [dice.pick(ways), dice.pick(ways)];
    if (dice.oneIn(10)) return this.emit(`rcall 8f $ rjmp 9f $ 8: ${first} $ ret $ 9:`);
    if (!dice.oneIn(5)) return this.emit(first);
    this.emit(`bst A, ${dice.below(8)} $ mov U, A $ ${dice.pick(['add', 'sub', 'cp'])} U, B`);
    return this.emit(`${dice.pick(BRANCHES)} 8f $ ${first} $ rjmp 9f $ 8: ${second} $ 9:`);
  }
}

/** Each step changes HI:LO. It takes the terms of that number, and returns the new ones. */
const INTEGER_STEPS = [
  (writer, sum) => {
    const p = writer.load('P');
    writer.somehow(...idioms.ADD);
    return [...sum, ...p];
  },
  (writer, sum) => {
    const p = writer.load('P');
    writer.somehow(...idioms.SUBTRACT);
    return [...sum, ...scaled(-1, p)];
  },
  (writer, sum) => {
    const k = writer.dice.below(64);
    writer.somehow(...idioms.addConstant(k));
    return [...sum, [BigInt(k)]];
  },
  (writer, sum) => {
    const isDoubled = writer.dice.oneIn(2);
    writer.somehow(...(isDoubled ? idioms.DOUBLE : idioms.NEGATE));
    return scaled(isDoubled ? 2 : -1, sum);
  },
  (writer, sum) => {
    const terms = product(writer.load('Q'), writer.load('P'));
    const sign = writer.dice.pick([1, -1]);
    writer.somehow(...idioms.MULTIPLY);
    writer.emit(sign > 0 ? 'add LO, r0 $ adc HI, r1' : 'sub LO, r0 $ sbc HI, r1');
    return [...sum, ...scaled(sign, terms)];
  },
  (writer, sum) => {
    const difference = [...scaled(-1, writer.load('Q')), ...writer.load('P')];
    writer.somehow(...idioms.DISTANCE);
    writer.emit('mul P, P $ add LO, r0 $ adc HI, r1');
    return [...sum, ...product(difference, difference)];
  },
  (writer, sum) => {
    const p = writer.load('P');
    writer.emit('mul HI, P $ mov HI, r0 $ mul LO, P $ mov LO, r0 $ add HI, r1');
    return product(sum, p);
  },
  (writer, sum) => {
    const [group, target] = [writer.dice.pick(idioms.EQUAL_VALUES), writer.dice.pick(['LO', 'HI'])];
    writer.load('Q');
    writer.load('P');
    for (const join of ['add', 'sub']) {
      writer.emit(...group);
      writer.emit(`${join} ${target}, T`);
    }
    return sum;
  },
  (writer, sum) => {
    const rounds = 2 + writer.dice.below(3);
    writer.emit(`ldi YL, ${rounds} $ mov r3, YL $ 7:`);
    const p = writer.load('P');
    writer.emit(...idioms.ADD);
    writer.emit('dec r3 $ breq 6f $ rjmp 7b $ 6:');
    return [...sum, ...scaled(rounds, p)];
  },
];

const namesOf = (dice) => dice.pick([['a'], ['a', 'b']]);
const operationOn = (names) => (names.length === 1 ? 'sqr' : 'mul');

function integerProgram(dice) {
  const writer = new Writer(dice, namesOf(dice));
  let terms = writer.load('LO');
  writer.emit('clr HI');
  for (let left = 1 + dice.below(3); left > 0; left--) terms = dice.pick(INTEGER_STEPS)(writer, terms);
  const { lines, names } = writer;
  // A range that the program does not need still changes the equations.
  const below = dice.oneIn(4) ? dice.pick([2, 3, 16, 41, 128, 200, 255]) : undefined;
  return { lines, terms, as: `mp8/${operationOn(names)}`, below };
}

/** Each step changes LO, which stays below p. */
const FIELD_STEPS = [
  (writer, value, p) => {
    const sign = writer.dice.pick([1, -1]);
    const q = writer.load('Q', p);
    writer.emit('mov P, LO');
    writer.somehow(...(sign > 0 ? idioms.addModulo(p) : idioms.subtractModulo(p)));
    return [...value, ...scaled(sign, q)];
  },
  (writer, value, p) => {
    writer.emit('mov P, LO');
    writer.somehow(...idioms.halveModulo(p));
    return scaled((p + 1) / 2, value);
  },
  (writer, value, p) => {
    const q = writer.load('Q', p);
    writer.emit('mul LO, Q');
    if (p > 240 && writer.dice.oneIn(2)) {
      writer.emit(...idioms.fold(256 - p));
      writer.emit(...idioms.reduceByte(p));
      return product(value, q);
    }
    writer.emit(...idioms.montgomery(p, Number(divide(1n, BigInt(p), 256n))));
    return scaled(divide(1n, 256n, BigInt(p)), product(value, q));
  },
];

function fieldProgram(dice) {
  const p = dice.pick([3, 13, 61, 127, 131, 193, 241, 251, 251]);
  const writer = new Writer(dice, namesOf(dice));
  const takesAnyByte = p > 128 && dice.oneIn(3);
  for (const register of takesAnyByte ? ['A', 'B'] : []) {
    writer.emit(`mov P, ${register}`);
    writer.emit(...idioms.reduceByte(p));
    writer.emit(`mov ${register}, P`);
  }
  let terms = writer.load('LO', p);
  for (let left = 1 + dice.below(2); left > 0; left--) {
    terms = dice.pick(FIELD_STEPS)(writer, terms, p);
    writer.emit('mov LO, P');
  }
  const { lines, names } = writer;
  const [inputsBelow, resultBelow] = [takesAnyByte ? 256 : p, dice.pick([p, p, 256])];
  return { lines, terms, as: `mod8/${operationOn(names)}`, p, inputsBelow, resultBelow };
}

/** Montgomery's reduction of one input of two bytes, whose range is no power of two. */
function reduction(dice) {
  const p = dice.pick([13, 127, 193, 251]);
  const writer = new Writer(dice, ['a']);
  writer.emit('movw r0, A');
  writer.somehow(...idioms.montgomery(p, Number(divide(1n, BigInt(p), 256n))));
  writer.emit('mov LO, P');
  const terms = [[divide(1n, 256n, BigInt(p)), 'a']];
  const below = dice.pick([(p - 1) ** 2 + 1, 256 * p]);
  return { lines: writer.lines, terms, as: 'mod8/reduce', p, below, resultBelow: p };
}

/** A program that is right by construction. */
export const rightProgram = (dice) =>
  dice.oneIn(16) ? reduction(dice) : dice.oneIn(3) ? fieldProgram(dice) : integerProgram(dice);

const WORKING = ['A', 'B', 'P', 'Q', 'T', 'U', 'LO', 'HI'];

/** Instructions that can stand for each other. */
const KINDS = [
  ['add', 'adc', 'sub', 'sbc', 'cp', 'cpc', 'and', 'or', 'eor', 'mov', 'mul', 'cpse'],
  ['subi', 'sbci', 'cpi', 'andi', 'ori', 'ldi'],
  ['com', 'neg', 'inc', 'dec', 'lsl', 'rol', 'lsr', 'ror', 'asr', 'swap', 'tst', 'clr'],
  ['bst', 'bld', 'sbrc', 'sbrs'],
  ['mul', 'muls', 'mulsu', 'fmul', 'fmuls', 'fmulsu'],
  ['adiw', 'sbiw'],
  ['sec', 'clc', 'sez', 'set', 'nop'],
  [...BRANCHES, 'brlo', 'brsh'],
];

function anyInstruction(dice) {
  const [d, r, k] = [dice.pick(WORKING), dice.pick(WORKING), dice.pick([0, 1, 127, 128, 255, dice.byte()])];
  const operands = [`${d}, ${r}`, `${d}, ${k}`, d, `${d}, ${k & 7}`, 'P, Q', `LO, ${k & 63}`, '', '.+2'];
  const kind = dice.pick([0, 0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 7]);
  return `${dice.pick(KINDS[kind])} ${operands[kind]}`;
}

/** Masks, small signed numbers, squares and saved flags each have forms of their own in the prover, and random code makes few. */
function anyMask(dice) {
  const [d, r] = [dice.pick(WORKING), dice.pick(WORKING)];
  return dice.pick([
    `sbc ${d}, ${d}`,
    `sbc ${d}, ${d} $ add P, Q $ adc ${d}, ZERO`,
    `ldi ${d}, ${dice.pick([0, 1, 127, 254])} $ adc ${d}, ZERO $ sub A, B $ sbci ${d}, 0`,
    `andi ${d}, ${dice.pick([1, 3, 31])} $ subi ${d}, ${dice.below(4)}`,
    `in ${d}, 0x3f $ andi ${d}, 0x7f`,
    `out 0x3f, ${r}`,
    `sbc P, P $ add A, B $ sbc Q, Q $ ${dice.pick(['add', 'adc', 'sub', 'sbc'])} P, Q $ rol ${d}`,
    `mul ${d}, ${d}`,
  ]);
}

/** Replaces one of the words that match, in a line that has one. */
function replaceOne(dice, lines, pattern, change) {
  const places = lines.flatMap((line, at) => [...line.matchAll(pattern)].map((match) => ({ at, match })));
  if (places.length === 0) return lines;
  const { at, match } = dice.pick(places);
  const [before, after] = [lines[at].slice(0, match.index), lines[at].slice(match.index + match[0].length)];
  return lines.with(at, before + change(match[0]) + after);
}

const anyOf = (words) => new RegExp(`\\b(${words.join('|')})\\b`, 'g');
const inserted = (dice, lines, text) => lines.toSpliced(dice.below(lines.length + 1), 0, text);

const DAMAGES_TO_CODE = [
  (dice, lines) => replaceOne(dice, lines, /[a-z].*/g, () => ''),
  (dice, lines) => replaceOne(dice, lines, anyOf([...WORKING, 'ZERO']), () => dice.pick([...WORKING, 'r5'])),
  (dice, lines) => replaceOne(dice, lines, /(?<=, )\w*\d\w*$/g, (k) => `${k} ${dice.pick(['+', '-'])} 1`),
  (dice, lines) =>
    replaceOne(
      dice,
      lines,
      anyOf(['adc', 'sbc', 'sbci', 'rol', 'ror', 'cpc']),
      (word) => ({ adc: 'add', sbc: 'sub', sbci: 'subi', rol: 'lsl', ror: 'lsr', cpc: 'cp' })[word],
    ),
  (dice, lines) =>
    replaceOne(dice, lines, anyOf(KINDS.flat()), (word) =>
      dice.pick(KINDS.findLast((kind) => kind.includes(word))),
    ),
  (dice, lines) => inserted(dice, lines, anyInstruction(dice)),
  // A fault on one value, and one that a register or a byte of RAM hides if it happens to hold 0.
  (dice, lines) =>
    inserted(
      dice,
      lines,
      `cpi ${dice.pick(WORKING)}, ${dice.pick([0, 255, dice.byte()])} $ brne .+2 $ inc LO`,
    ),
  (dice, lines) => [
    ...lines,
    `cpi A, ${dice.below(3)} $ ldi T, ${dice.below(3)} $ cpc B, T $ brne .+2 $ inc LO`,
  ],
  (dice, lines) => [...lines, dice.pick(['add LO, r5', 'lds T, 0x500 $ eor LO, T', 'in T, 0x16 $ or LO, T'])],
];

/** The subject with one change to its code or to its claim. It is most likely wrong, but it need not be. */
export function damaged(dice, subject) {
  const { lines, terms, below, inputsBelow, resultBelow } = subject;
  if (!dice.oneIn(5)) return { ...subject, lines: dice.pick(DAMAGES_TO_CODE)(dice, lines) };
  const changes = [
    { terms: [...terms, [dice.pick([1n, 128n, 256n, 32768n]), ...range(dice.below(3)).map(() => 'a')]] },
    below && { below: below + 1 },
    inputsBelow < 256 && { inputsBelow: inputsBelow + 1 },
    resultBelow < 256 && { resultBelow: resultBelow - 1 },
  ];
  return { ...subject, ...dice.pick(changes.filter(Boolean)) };
}

/** A program that is right just up to the end of a range, or, with `excess` 1, misses it by one. */
export function edgeProgram(dice, excess) {
  const p = dice.pick([13, 61, 127, 193, 251]);
  const copy = { lines: ['mov LO, A'], terms: [[1n, 'a']], as: 'mod8/sqr', p, inputsBelow: p };
  const below = dice.pick([p, 2, 16, 128]);
  const spoiltFrom = (least) => `mov LO, A $ cpi A, ${least} $ sbci LO, 0xff $ clr HI`;
  return dice.pick([
    { ...copy, resultBelow: p - excess },
    { ...copy, lines: [spoiltFrom(p - excess)] },
    { lines: [spoiltFrom(below - excess)], terms: copy.terms, as: 'mp8/sqr', below },
  ]);
}

/** Any instructions, and then a flag or a register as the result. It has no terms yet. */
export function wildProgram(dice, most = 10) {
  const start = ['mov P, A', 'mov Q, B', 'movw T, A', 'movw LO, A', 'bst A, 0', 'cp A, B'];
  const body = range(2 + dice.below(most - 1)).map(() =>
    dice.oneIn(4) ? anyMask(dice) : anyInstruction(dice),
  );
  const end = dice.pick([
    `ldi LO, 0 $ ${dice.pick(BRANCHES)} .+2 $ ldi LO, 1`,
    'sbc LO, LO',
    `mov LO, ${dice.pick([...WORKING, 'r0', 'r1'])}`,
  ]);
  const below = dice.oneIn(3) ? dice.pick([2, 4, 16, 41, 128, 255]) : undefined;
  return {
    lines: [...start, 'mul A, B', ...body, 'nop', end, 'clr HI'],
    as: `mp8/${operationOn(namesOf(dice))}`,
    below,
  };
}
