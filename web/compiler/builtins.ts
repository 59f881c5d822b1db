/** The names that the language provides, with the words by which the editor explains them. */

export interface Builtin {
  parameters?: string[];
  meaning: string;
}

export const FUNCTIONS = {
  bit: { parameters: ['k', 'i'], meaning: 'Bit i of the scalar k.' },
  bits: {
    parameters: ['k', 'i', 'w'],
    meaning: 'The w bits of the scalar k from bit i up, as a small integer.',
  },
  select: { parameters: ['c', 'u', 'v'], meaning: 'u if c is 1, and v if c is 0, without a branch.' },
  cswap: {
    parameters: ['c', 'u', 'v'],
    meaning: '(v, u) if c is 1, and (u, v) if c is 0, without a branch.',
  },
  random: { parameters: [], meaning: 'A secret random field element that is not 0.' },
  random_bits: { parameters: ['w'], meaning: 'A secret random scalar of w bits.' },
  len: { parameters: ['T'], meaning: 'The length of a list or a tuple.' },
  'curve.multiple': { parameters: ['m'], meaning: 'The point m·G as (x, y), worked out while compiling.' },
} satisfies Record<string, Builtin>;

export type BuiltinName = keyof typeof FUNCTIONS;

export const isBuiltin = (name: string): name is BuiltinName => Object.hasOwn(FUNCTIONS, name);

export const BUILTINS: Record<string, Builtin> = {
  ...FUNCTIONS,
  range: {
    parameters: ['stop'],
    meaning: 'The numbers that a for loop goes through. It may have a start and a step.',
  },
  reversed: { parameters: ['range'], meaning: 'A range, from its last number to its first.' },
  'curve.a': { meaning: 'The curve’s a. On a Montgomery curve, its A.' },
  'curve.b': { meaning: 'The curve’s b. On a Montgomery curve, its B.' },
  'curve.a24': { meaning: '(A + 2)/4, on a Montgomery curve.' },
  'curve.gx': { meaning: 'The x of the generator G.' },
  'curve.gy': { meaning: 'The y of the generator G.' },
  'curve.n': { meaning: 'The order of G, as a scalar.' },
  'curve.p': { meaning: 'The field’s prime, for use in an exponent.' },
  'curve.bits': { meaning: 'The number of bits in n.' },
};
