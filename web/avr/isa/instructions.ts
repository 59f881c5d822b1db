/** The ATmega's instruction set, from Microchip's AVR Instruction Set Manual. `hasInstruction` says what a chip lacks. */
import { groupBy } from '../../lib/collections';

/** The classes into which a profile sorts cycles. */
export const CYCLE_CLASSES = ['multiply', 'alu', 'load', 'store', 'other'] as const;
export type CycleClass = (typeof CYCLE_CLASSES)[number];

export const CLASS_TITLES: Record<CycleClass, string> = {
  multiply: 'multiply',
  alu: 'ALU',
  load: 'load',
  store: 'store',
  other: 'other',
};

/** What an instruction does with data and control, and the class that this puts it in. */
const CLASS_OF_EFFECT = {
  add: 'alu',
  subtract: 'alu',
  compare: 'alu',
  negate: 'alu',
  /** AND and EOR, which can apply a mask. */
  logic: 'alu',
  /** Any other change to Rd. */
  modify: 'alu',
  multiply: 'multiply',
  constant: 'other',
  move: 'other',
  load: 'load',
  pop: 'load',
  loadFlash: 'load',
  store: 'store',
  push: 'store',
  input: 'other',
  output: 'other',
  call: 'other',
  return: 'other',
  jump: 'other',
  branch: 'other',
  skip: 'other',
  none: 'other',
  /** The chip has the instruction, but it needs a debugger, interrupts or flash programming. */
  unsupported: 'other',
} as const satisfies Record<string, CycleClass>;
export type Effect = keyof typeof CLASS_OF_EFFECT;

/** What the ALU does with the operands. `>>` is any shift or rotation to the right, and `==` a test for equality. */
export type Operator = '+' | '-' | '*' | '&' | '|' | '^' | '>>' | '==';

/** What only some instructions have. */
interface Details {
  /** The bit of SREG that the instruction tests or writes, and the value that it looks for or writes. */
  flag?: { bit: number; value: number };
  /** The pointer that the instruction uses, if it addresses flash. */
  flashPointer?: 'Z' | 'RAMPZ:Z' | 'EIND:Z';
}

/** One row of the instruction table: a mnemonic with one way of writing its operands. */
export interface Form extends Details {
  mnemonic: string;
  /** The operands as the manual writes them. `Wd` and `Wr` are register pairs, `.k` is relative and `@k` is code. */
  operands: string[];
  /** The encoding, of 16 or 32 bits: each is 0, 1, or the letter of the field that the bit belongs to. */
  pattern: string;
  /** A taken branch costs one more, and a skip one more for each word skipped. */
  cycles: number;
  effect: Effect;
  /** The size of the return address that a call pushes or a return pops; otherwise 0. */
  returnBytes: number;
  operator?: Operator;
  /** An index into CYCLE_CLASSES. */
  classIndex: number;
  /** The letters of the flags that the instruction reads. SBC, SBCI and CPC read Z because they never set it. */
  flagsRead: string;
  flagsWritten: string;
  help: string;
}

type Row = [
  syntax: string,
  pattern: string,
  cycles: number,
  effect: Effect,
  operator: Operator | '',
  flagsRead: string,
  flagsWritten: string,
  help: string,
  details?: Details,
];

const [BY_Z, BY_RAMPZ_Z, BY_EIND_Z] = (['Z', 'RAMPZ:Z', 'EIND:Z'] as const).map((flashPointer) => ({
  flashPointer,
}));

const ARITHMETIC = 'HSVNZC';

function indirect(pointer: string, bits: string, how: string): Row[] {
  const pattern = (store: number, field: string): string =>
    `1001 00${store}${field} ${field.repeat(4)} ${bits}`;
  return [
    [`ld Rd, ${pointer}`, pattern(0, 'd'), 2, 'load', '', '', '', `Load Rd from the address in ${how}`],
    [`st ${pointer}, Rr`, pattern(1, 'r'), 2, 'store', '', '', '', `Store Rr at the address in ${how}`],
  ];
}

const autoIncrementing = (name: string, up: string, down: string): Row[] => [
  ...indirect(`${name}+`, up, `${name}, then add 1 to ${name}`),
  ...indirect(`-${name}`, down, `${name}, after subtracting 1 from ${name}`),
];

const displaced = (name: string, bit: number): Row[] => [
  [
    `ldd Rd, ${name}+q`,
    `10q0 qq0d dddd ${bit}qqq`,
    2,
    'load',
    '',
    '',
    '',
    `Load Rd from the address ${name} + q`,
  ],
  [
    `std ${name}+q, Rr`,
    `10q0 qq1r rrrr ${bit}qqq`,
    2,
    'store',
    '',
    '',
    '',
    `Store Rr at the address ${name} + q`,
  ],
];

/** For each flag, bit 0 first: the branches taken when it is set and when it is clear. */
const BRANCHES = ['cs cc', 'eq ne', 'mi pl', 'vs vc', 'lt ge', 'hs hc', 'ts tc', 'ie id'];

const flagRows = BRANCHES.flatMap((conditions, bit): Row[] => {
  const [set, clear] = conditions.split(' ');
  const flag = 'CZNVSHTI'[bit];
  const bits = bit.toString(2).padStart(3, '0');
  const [on, off] = [1, 0].map((value) => ({ flag: { bit, value } }));
  return [
    [`br${set} .k`, `1111 00kk kkkk k${bits}`, 1, 'branch', '', flag, '', `Branch if ${flag} is set`, on],
    [
      `br${clear} .k`,
      `1111 01kk kkkk k${bits}`,
      1,
      'branch',
      '',
      flag,
      '',
      `Branch if ${flag} is clear`,
      off,
    ],
    [`se${flag.toLowerCase()}`, `1001 0100 0${bits} 1000`, 1, 'none', '', '', flag, `Set ${flag}`, on],
    [`cl${flag.toLowerCase()}`, `1001 0100 1${bits} 1000`, 1, 'none', '', '', flag, `Clear ${flag}`, off],
  ];
});

// The columns are those of Row: syntax, encoding, cycles, effect, operator, flags read, flags written and help.
// prettier-ignore
const ROWS: Row[] = [
  ['add Rd, Rr',    '0000 11rd dddd rrrr', 1, 'add',       '+',  '',   ARITHMETIC, 'Add: Rd ← Rd + Rr'],
  ['adc Rd, Rr',    '0001 11rd dddd rrrr', 1, 'add',       '+',  'C',  ARITHMETIC, 'Add with carry: Rd ← Rd + Rr + C'],
  ['sub Rd, Rr',    '0001 10rd dddd rrrr', 1, 'subtract',  '-',  '',   ARITHMETIC, 'Subtract: Rd ← Rd − Rr'],
  ['sbc Rd, Rr',    '0000 10rd dddd rrrr', 1, 'subtract',  '-',  'ZC', ARITHMETIC, 'Subtract with borrow: Rd ← Rd − Rr − C'],
  ['subi Rd, K',    '0101 KKKK dddd KKKK', 1, 'subtract',  '-',  '',   ARITHMETIC, 'Subtract a constant: Rd ← Rd − K'],
  ['sbci Rd, K',    '0100 KKKK dddd KKKK', 1, 'subtract',  '-',  'ZC', ARITHMETIC, 'Subtract a constant with borrow: Rd ← Rd − K − C'],
  ['cp Rd, Rr',     '0001 01rd dddd rrrr', 1, 'compare',   '-',  '',   ARITHMETIC, 'Compare: set the flags by Rd − Rr'],
  ['cpc Rd, Rr',    '0000 01rd dddd rrrr', 1, 'compare',   '-',  'ZC', ARITHMETIC, 'Compare with borrow: set the flags by Rd − Rr − C'],
  ['cpi Rd, K',     '0011 KKKK dddd KKKK', 1, 'compare',   '-',  '',   ARITHMETIC, 'Compare with a constant: set the flags by Rd − K'],
  ['neg Rd',        '1001 010d dddd 0001', 1, 'negate',    '',   '',   ARITHMETIC, 'Negate: Rd ← 0 − Rd'],
  ['com Rd',        '1001 010d dddd 0000', 1, 'negate',    '',   '',   'SVNZC',    'Flip every bit of Rd'],
  ['and Rd, Rr',    '0010 00rd dddd rrrr', 1, 'logic',     '&',  '',   'SVNZ',     'Keep the bits of Rd that are set in Rr'],
  ['andi Rd, K',    '0111 KKKK dddd KKKK', 1, 'logic',     '&',  '',   'SVNZ',     'Keep the bits of Rd that are set in K'],
  ['eor Rd, Rr',    '0010 01rd dddd rrrr', 1, 'logic',     '^',  '',   'SVNZ',     'Exclusive or: flip the bits of Rd that are set in Rr'],
  ['or Rd, Rr',     '0010 10rd dddd rrrr', 1, 'modify',    '|',  '',   'SVNZ',     'Set the bits of Rd that are set in Rr'],
  ['ori Rd, K',     '0110 KKKK dddd KKKK', 1, 'modify',    '|',  '',   'SVNZ',     'Set the bits of Rd that are set in K'],
  ['inc Rd',        '1001 010d dddd 0011', 1, 'modify',    '+',  '',   'SVNZ',     'Add 1 to Rd'],
  ['dec Rd',        '1001 010d dddd 1010', 1, 'modify',    '-',  '',   'SVNZ',     'Subtract 1 from Rd'],
  ['asr Rd',        '1001 010d dddd 0101', 1, 'modify',    '>>', '',   'SVNZC',    'Shift Rd right, keeping its sign; bit 0 goes to C'],
  ['lsr Rd',        '1001 010d dddd 0110', 1, 'modify',    '>>', '',   'SVNZC',    'Shift Rd right; bit 0 goes to C'],
  ['ror Rd',        '1001 010d dddd 0111', 1, 'modify',    '>>', 'C',  'SVNZC',    'Rotate Rd right through C'],
  ['swap Rd',       '1001 010d dddd 0010', 1, 'modify',    '>>', '',   '',         'Swap the two halves of Rd'],
  ['bld Rd, b',     '1111 100d dddd 0bbb', 1, 'modify',    '',   'T',  '',         'Copy T to bit b of Rd'],
  ['bst Rr, b',     '1111 101r rrrr 0bbb', 1, 'compare',   '',   '',   'T',        'Copy bit b of Rr to T'],
  ['adiw Wd, K',    '1001 0110 KKdd KKKK', 2, 'modify',    '+',  '',   'SVNZC',    'Add K to the register pair at Wd'],
  ['sbiw Wd, K',    '1001 0111 KKdd KKKK', 2, 'modify',    '-',  '',   'SVNZC',    'Subtract K from the register pair at Wd'],
  ['mul Rd, Rr',    '1001 11rd dddd rrrr', 2, 'multiply',  '*',  '',   'ZC',       'Multiply: r1:r0 ← Rd·Rr'],
  ['muls Rd, Rr',   '0000 0010 dddd rrrr', 2, 'multiply',  '*',  '',   'ZC',       'Multiply, both signed: r1:r0 ← Rd·Rr'],
  ['mulsu Rd, Rr',  '0000 0011 0ddd 0rrr', 2, 'multiply',  '*',  '',   'ZC',       'Multiply, the first signed: r1:r0 ← Rd·Rr'],
  ['fmul Rd, Rr',   '0000 0011 0ddd 1rrr', 2, 'multiply',  '*',  '',   'ZC',       'Multiply fractions: r1:r0 ← 2·Rd·Rr'],
  ['fmuls Rd, Rr',  '0000 0011 1ddd 0rrr', 2, 'multiply',  '*',  '',   'ZC',       'Multiply fractions, both signed: r1:r0 ← 2·Rd·Rr'],
  ['fmulsu Rd, Rr', '0000 0011 1ddd 1rrr', 2, 'multiply',  '*',  '',   'ZC',       'Multiply fractions, the first signed: r1:r0 ← 2·Rd·Rr'],
  ['ldi Rd, K',     '1110 KKKK dddd KKKK', 1, 'constant',  '',   '',   '',         'Load a constant: Rd ← K'],
  ['mov Rd, Rr',    '0010 11rd dddd rrrr', 1, 'move',      '',   '',   '',         'Copy: Rd ← Rr'],
  ['movw Wd, Wr',   '0000 0001 dddd rrrr', 1, 'move',      '',   '',   '',         'Copy the register pair at Wr to the pair at Wd'],
  ['lds Rd, k',     '1001 000d dddd 0000 kkkk kkkk kkkk kkkk', 2, 'load',      '',   '',   '',         'Load Rd from a fixed address'],
  ['sts k, Rr',     '1001 001r rrrr 0000 kkkk kkkk kkkk kkkk', 2, 'store',     '',   '',   '',         'Store Rr at a fixed address'],
  ...indirect('X', '1100', 'X'),
  ...autoIncrementing('X', '1101', '1110'),
  ...autoIncrementing('Y', '1001', '1010'),
  ...autoIncrementing('Z', '0001', '0010'),
  ...displaced('Y', 1),
  ...displaced('Z', 0),
  ['push Rr',       '1001 001r rrrr 1111', 2, 'push',      '',   '',   '',         'Put Rr on the stack'],
  ['pop Rd',        '1001 000d dddd 1111', 2, 'pop',       '',   '',   '',         'Take Rd off the stack'],
  ['lpm',           '1001 0101 1100 1000', 3, 'loadFlash', '',   '',   '',         'Load r0 from flash at Z', BY_Z],
  ['lpm Rd, Z',     '1001 000d dddd 0100', 3, 'loadFlash', '',   '',   '',         'Load Rd from flash at Z', BY_Z],
  ['lpm Rd, Z+',    '1001 000d dddd 0101', 3, 'loadFlash', '',   '',   '',         'Load Rd from flash at Z, then add 1 to Z', BY_Z],
  ['elpm',          '1001 0101 1101 1000', 3, 'loadFlash', '',   '',   '',         'Load r0 from flash at RAMPZ:Z', BY_RAMPZ_Z],
  ['elpm Rd, Z',    '1001 000d dddd 0110', 3, 'loadFlash', '',   '',   '',         'Load Rd from flash at RAMPZ:Z', BY_RAMPZ_Z],
  ['elpm Rd, Z+',   '1001 000d dddd 0111', 3, 'loadFlash', '',   '',   '',         'Load Rd from flash at RAMPZ:Z, then add 1 to that', BY_RAMPZ_Z],
  ['in Rd, A',      '1011 0AAd dddd AAAA', 1, 'input',     '',   '',   '',         'Read an I/O register into Rd'],
  ['out A, Rr',     '1011 1AAr rrrr AAAA', 1, 'output',    '',   '',   '',         'Write Rr to an I/O register'],
  ['sbi A, b',      '1001 1010 AAAA Abbb', 2, 'output',    '',   '',   '',         'Set bit b of an I/O register'],
  ['cbi A, b',      '1001 1000 AAAA Abbb', 2, 'output',    '',   '',   '',         'Clear bit b of an I/O register'],
  ['call @k',       '1001 010k kkkk 111k kkkk kkkk kkkk kkkk', 4, 'call',      '',   '',   '',         'Call a function'],
  ['rcall .k',      '1101 kkkk kkkk kkkk', 3, 'call',      '',   '',   '',         'Call a function nearby'],
  ['icall',         '1001 0101 0000 1001', 3, 'call',      '',   '',   '',         'Call the function that Z points to', BY_Z],
  ['eicall',        '1001 0101 0001 1001', 4, 'call',      '',   '',   '',         'Call the function that EIND:Z points to', BY_EIND_Z],
  ['ret',           '1001 0101 0000 1000', 4, 'return',    '',   '',   '',         'Return to the caller'],
  ['reti',          '1001 0101 0001 1000', 4, 'return',    '',   '',   'I',        'Return from an interrupt'],
  ['jmp @k',        '1001 010k kkkk 110k kkkk kkkk kkkk kkkk', 3, 'jump',      '',   '',   '',         'Jump'],
  ['rjmp .k',       '1100 kkkk kkkk kkkk', 2, 'jump',      '',   '',   '',         'Jump nearby'],
  ['ijmp',          '1001 0100 0000 1001', 2, 'jump',      '',   '',   '',         'Jump to where Z points', BY_Z],
  ['eijmp',         '1001 0100 0001 1001', 2, 'jump',      '',   '',   '',         'Jump to where EIND:Z points', BY_EIND_Z],
  ['cpse Rd, Rr',   '0001 00rd dddd rrrr', 1, 'skip',      '==', '',   '',         'Skip the next instruction if Rd = Rr'],
  ['sbrc Rr, b',    '1111 110r rrrr 0bbb', 1, 'skip',      '',   '',   '',         'Skip the next instruction if bit b of Rr is clear'],
  ['sbrs Rr, b',    '1111 111r rrrr 0bbb', 1, 'skip',      '',   '',   '',         'Skip the next instruction if bit b of Rr is set'],
  ['sbic A, b',     '1001 1001 AAAA Abbb', 1, 'skip',      '',   '',   '',         'Skip the next instruction if bit b of an I/O register is clear'],
  ['sbis A, b',     '1001 1011 AAAA Abbb', 1, 'skip',      '',   '',   '',         'Skip the next instruction if bit b of an I/O register is set'],
  ...flagRows,
  ['nop',           '0000 0000 0000 0000', 1, 'none',      '',   '',   '',         'Do nothing'],
  ['wdr',           '1001 0101 1010 1000', 1, 'none',      '',   '',   '',         'Reset the watchdog'],
  ['sleep',         '1001 0101 1000 1000', 1, 'unsupported', '',   '',   '',         'Sleep until an interrupt'],
  ['break',         '1001 0101 1001 1000', 1, 'unsupported', '',   '',   '',         'Stop for the on-chip debugger'],
  ['spm',           '1001 0101 1110 1000', 1, 'unsupported', '',   '',   '',         'Write to flash'],
];

function formOfRow([
  syntax,
  pattern,
  cycles,
  effect,
  operator,
  flagsRead,
  flagsWritten,
  help,
  details,
]: Row): Form {
  const [mnemonic, ...operands] = syntax.split(/,? /);
  const movesReturnAddress = effect === 'call' || effect === 'return';
  // Every form has every member, so that all have one hidden class and the simulator's loops stay monomorphic.
  return {
    mnemonic,
    operands,
    pattern: pattern.replaceAll(' ', ''),
    cycles,
    effect,
    returnBytes: !movesReturnAddress ? 0 : details === BY_EIND_Z ? 3 : 2,
    operator: operator || undefined,
    classIndex: CYCLE_CLASSES.indexOf(CLASS_OF_EFFECT[effect]),
    flagsRead,
    flagsWritten,
    flag: details?.flag,
    flashPointer: details?.flashPointer,
    help,
  };
}

/** The forms as a chip with a two-byte pc runs them, and those that only a larger chip has. */
export const FORMS: readonly Form[] = ROWS.map(formOfRow);

/** The form on a chip whose pc has this many bytes. A third byte costs each call and return one more cycle. */
export const withPcBytes = (form: Form, pcBytes: number): Form =>
  form.returnBytes === 2 && pcBytes === 3 ? { ...form, cycles: form.cycles + 1, returnBytes: 3 } : form;

const FORMS_BY_MNEMONIC = groupBy(FORMS, ({ mnemonic }) => mnemonic);

export const formsOf = (mnemonic: string): Form[] => FORMS_BY_MNEMONIC.get(mnemonic) ?? [];

/** What an instruction is called when both its registers are the same. */
export const ALIASES: Record<string, { mnemonic: string; help: string } | undefined> = {
  add: { mnemonic: 'lsl', help: 'Double Rd: shift it left, and bit 7 goes to C' },
  adc: { mnemonic: 'rol', help: 'Double Rd and add C: rotate it left through C' },
  eor: { mnemonic: 'clr', help: 'Clear Rd' },
  and: { mnemonic: 'tst', help: 'Set the flags by Rd' },
};

const ALIASED = new Map(Object.entries(ALIASES).map(([mnemonic, alias]) => [alias?.mnemonic, mnemonic]));

/** The first form of a mnemonic, or of the instruction that an alias such as `lsl` stands for. */
export function formNamed(mnemonic: string): Form {
  const [form] = formsOf(ALIASED.get(mnemonic) ?? mnemonic);
  if (!form) throw new Error(`${mnemonic} is not in the instruction table`);
  return form;
}
