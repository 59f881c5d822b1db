/** The directives that define symbols, choose sections and lay down data. */
import { checkArchitecture } from './architecture';
import { BINARY } from './expression';
import { modifiedData } from './modifiers';
import { SourceError } from './problems';
import { kindOfSection, type Section } from './sections';
import { bytesOfString, operandsIn, stringsIn, symbolIn } from './statements';
import { asPointer, type Definition, type Unit } from './unit';
import { applyOperator, isAddress, requireConstant, resolve } from './values';

type Directive = (unit: Unit, operands: string[]) => void;

function withOperandCount(least: number, most: number, directive: Directive): Directive {
  return (unit, operands) => {
    if (operands.length < least || operands.length > most)
      throw new SourceError(
        `this takes ${least === most ? least : `${least} to ${most}`} operands, not ${operands.length}`,
      );
    directive(unit, operands);
  };
}

function whole(unit: Unit, text: string, what: string, most = Infinity): number {
  const value = Number(unit.constant(text, what));
  if (value < 0) throw new SourceError(`${what} is ${value}, which is negative`);
  if (value > most) throw new SourceError(`${what} is ${value}, and may be ${most} at most`);
  return value;
}

function bytesOf(value: bigint, size: number): number[] {
  const limit = 1n << BigInt(8 * size);
  if (value >= limit || value < -limit) throw new SourceError(`${value} does not fit in ${8 * size} bits`);
  return Array.from({ length: size }, (_, i) => Number((value >> BigInt(8 * i)) & 0xffn));
}

const fillerOf = (unit: Unit, text?: string): number =>
  text ? bytesOf(unit.constant(text, 'the filler'), 1)[0] : 0;

function addDatum(unit: Unit, text: string, size: number): void {
  const modified = modifiedData(unit, text, size);
  const value = modified ? 0n : unit.evaluate(text);
  if (!modified && typeof value === 'bigint') return unit.fill(size, bytesOf(value, size));
  if (unit.section.kind === 'zeros' || unit.section.kind === 'offsets') return unit.fill(size, [1]);
  unit.reserve(size, false, () => (linker) => {
    if (size === 8 && isAddress(resolve(value))) throw new SourceError('an address takes 4 bytes at most');
    const number = modified ? modified(linker) : linker.valueOf(value);
    return bytesOf(size === 2 ? asPointer(number) : number, size);
  });
}

/** The operands in a section of notes are not even read, since they may need what only a debugger knows. */
const eachOperand =
  (add: (unit: Unit, text: string) => void): Directive =>
  (unit, operands) => {
    if (unit.section.kind !== 'notes') for (const text of operands) add(unit, text);
  };

const data = (size: number): Directive => eachOperand((unit, text) => addDatum(unit, text, size));

/** LEB128 has seven bits in each byte, the lowest first. Bit 7 says that more bytes follow. */
const leb128 = (isSigned: boolean): Directive =>
  eachOperand((unit, text) => {
    const value = unit.constant(text, 'the value');
    for (let rest = isSigned ? value : BigInt.asUintN(64, value); ; rest >>= 7n) {
      const isLast = rest === (isSigned ? BigInt.asIntN(7, rest) : BigInt.asUintN(7, rest));
      unit.fill(1, [Number(rest & 0x7fn) | (isLast ? 0 : 0x80)]);
      if (isLast) return;
    }
  });

const strings = (end: number[]): Directive =>
  eachOperand((unit, text) => {
    const bytes = [...stringsIn(text).flatMap(bytesOfString), ...end];
    unit.fill(bytes.length, bytes);
  });

function boundaryOf(unit: Unit, text: string): number {
  const boundary = whole(unit, text, 'the alignment', unit.chip.flashWords) || 1;
  if (boundary & (boundary - 1))
    throw new SourceError(`the alignment is ${boundary}, which is no power of 2`);
  return boundary;
}

const align = (boundary: (unit: Unit, text: string) => number): Directive =>
  withOperandCount(0, 3, (unit, [text = '0', filler, most = '0']) =>
    unit.align(
      boundary(unit, text),
      fillerOf(unit, filler),
      unit.section,
      whole(unit, most, 'the limit') || Infinity,
    ),
  );

const origin = withOperandCount(1, 2, (unit, [text, filler]) => {
  const target = resolve(unit.evaluate(text));
  const here = unit.here();
  const ahead = applyOperator(
    '-',
    BINARY['-'],
    target,
    isAddress(here) && !isAddress(target) ? here.offset : here,
  );
  const count = Number(requireConstant(ahead, 'the origin'));
  if (count < 0) throw new SourceError('.org cannot go backwards');
  unit.fill(count, [fillerOf(unit, filler)]);
});

function enter(unit: Unit, section: Section): void {
  [unit.previous, unit.section] = [unit.section, section];
}

function enterNamed(unit: Unit, [written, flags = '']: string[]): void {
  const name = written.replace(/^"(.*)"$/, '$1');
  enter(unit, unit.sections.get(name) ?? unit.sectionNamed(name, kindOfSection(name, flags)));
}

const usualSection =
  (name: string): Directive =>
  (unit, operands) => {
    if (operands.some((text) => text !== '0'))
      throw new SourceError('numbered subsections are not supported');
    enterNamed(unit, [name]);
  };

/** The linker aligns a global variable by its size, up to 16 bytes, unless `.comm` gives an alignment. */
const naturalAlignment = (size: number): number => 2 ** Math.min(4, Math.ceil(Math.log2(size || 1)));

/** `.comm` and `.lcomm`. A variable that is declared twice takes the larger size. */
const variable = (isAlwaysLocal: boolean): Directive =>
  withOperandCount(2, 3, (unit, [name, sizeText, alignment]) => {
    const size = Math.max(whole(unit, sizeText, 'the size'), unit.variables.get(name)?.size ?? 0);
    const isLocal = isAlwaysLocal || unit.locals.has(name);
    unit.variables.set(symbolIn(name), {
      size,
      alignment: alignment ? boundaryOf(unit, alignment) : isLocal ? 1 : naturalAlignment(size),
      isLocal,
      line: unit.line,
    });
  });

const assign = (kind: Definition['kind'], isLazy = false): Directive =>
  withOperandCount(2, 2, (unit, [name, text]) => {
    if (name === '.') origin(unit, [text]);
    else unit.define(symbolIn(name), resolve(unit.evaluate(text)), kind, isLazy ? text : undefined);
  });

const naming =
  (set: 'globals' | 'weak' | 'locals'): Directive =>
  (unit, names) =>
    names.forEach((name) => unit[set].add(symbolIn(name)));

const TABLE: Record<string, Directive> = {
  '= .set .equ': assign('variable'),
  '.equiv': assign('constant'),
  '== .eqv': assign('constant', true),
  '.global .globl': naming('globals'),
  '.weak': naming('weak'),
  '.local': naming('locals'),
  '.type': withOperandCount(1, 2, (unit, operands) => {
    const [name, type = ''] = operands.join(' ').split(/\s+/);
    if (/func/i.test(type)) unit.functions.add(symbolIn(name));
  }),
  '.size': withOperandCount(2, 2, (unit, [name, text]) =>
    unit.sizes.set(symbolIn(name), { value: unit.evaluate(text), line: unit.line }),
  ),
  '.comm': variable(false),
  '.lcomm': variable(true),

  '.byte .dc.b': data(1),
  '.word .short .hword .2byte .dc.w': data(2),
  '.long .int .4byte .dc.l': data(4),
  '.quad .8byte': data(8),
  '.uleb128': leb128(false),
  '.sleb128': leb128(true),
  '.ascii': strings([]),
  '.asciz .string': strings([0]),
  '.space .skip .zero .ds.b': withOperandCount(1, 2, (unit, [size, filler]) =>
    unit.fill(whole(unit, size, 'the size'), [fillerOf(unit, filler)]),
  ),
  // Only four bytes of the value are used.
  '.fill': withOperandCount(1, 3, (unit, [times, sizeText = '1', value = '0']) => {
    const size = whole(unit, sizeText, 'the size', 8);
    const pattern = bytesOf(BigInt.asUintN(8 * Math.min(size, 4), unit.constant(value, 'the value')), size);
    unit.fill(size * whole(unit, times, 'the count'), pattern);
  }),
  '.balign': align(boundaryOf),
  '.align .p2align': align((unit, text) => 2 ** whole(unit, text, 'the power of 2', 16)),
  '.org': origin,

  '.text': usualSection('.text'),
  '.data': usualSection('.data'),
  '.section .sect': withOperandCount(1, 6, enterNamed),
  '.struct .offset': withOperandCount(1, 1, (unit, [text]) =>
    enter(unit, {
      name: '.struct',
      kind: 'offsets',
      bytes: [],
      alignment: 1,
      address: whole(unit, text, 'the offset'),
    }),
  ),
  '.previous': (unit) => enter(unit, unit.previous),
  '.pushsection': withOperandCount(1, 6, (unit, operands) => {
    unit.pushed.push([unit.previous, unit.section]);
    enterNamed(unit, operands);
  }),
  '.popsection': (unit) => {
    const pushed = unit.pushed.pop();
    if (!pushed) throw new SourceError('.popsection has no .pushsection before it');
    [unit.previous, unit.section] = pushed;
  },
  '.arch': withOperandCount(1, 1, (unit, [name]) => checkArchitecture(unit.chip, name)),
  '.error .err': (_, operands) => {
    throw new SourceError(
      `the source reports an error${operands.length > 0 ? `: ${operands.join(', ')}` : ''}`,
    );
  },
};

/** These directives change no byte of the program. */
export const isIgnored = (name: string): boolean =>
  /^\.(cfi_.*|extern|hidden|internal|protected|gnu_attribute|file|ident|(end)?func|loc|stab[snd]|(no)?list|warning|print|noaltmacro)$/.test(
    name,
  );

const DIRECTIVES = new Map(
  Object.entries(TABLE).flatMap(([names, directive]) =>
    names.split(' ').map((name) => [name, directive] as const),
  ),
);

export function runDirective(unit: Unit, name: string, rest: string): void {
  if (isIgnored(name)) return;
  const directive = DIRECTIVES.get(name);
  if (!directive)
    throw new SourceError(
      `the directive ${name} is not supported${name === '.bss' ? '; write ".section .bss"' : ''}`,
    );
  directive(unit, operandsIn(rest));
}
