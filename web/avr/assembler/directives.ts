/** The directives that define symbols, choose sections and lay down data. */
import { SourceError, quoted } from './problems';
import { bytesOfString, operandsIn, symbolIn } from './statements';
import { asPointer, linkedValue, type Section, type SectionKind, type Unit } from './unit';
import { requireConstant, offsetBy, resolve } from './values';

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

const data =
  (size: number): Directive =>
  (unit, operands) => {
    for (const text of operands) {
      const value = unit.evaluate(text);
      if (typeof value === 'bigint') unit.fill(size, bytesOf(value, size));
      else if (unit.section.kind === 'zeros') unit.fill(size, [1]);
      else
        unit.reserve(
          size,
          false,
          () => () => bytesOf(size === 2 ? asPointer(linkedValue(value)) : linkedValue(value), size),
        );
    }
  };

const strings =
  (end: number[]): Directive =>
  (unit, operands) => {
    for (const bytes of operands.map((text) => [...bytesOfString(text), ...end]))
      unit.fill(bytes.length, bytes);
  };

function boundaryOf(unit: Unit, text: string): number {
  const boundary = whole(unit, text, 'the alignment', unit.chip.flashWords) || 1;
  if (boundary & (boundary - 1))
    throw new SourceError(`the alignment is ${boundary}, which is no power of 2`);
  return boundary;
}

const align = (boundary: (unit: Unit, text: string) => number): Directive =>
  withOperandCount(1, 2, (unit, [text, filler]) => unit.align(boundary(unit, text), fillerOf(unit, filler)));

const KINDS: [RegExp, SectionKind][] = [
  [/^\.(text|progmem)/, 'flash'],
  [/^\.(data|rodata)/, 'data'],
  [/^\.(bss|noinit)/, 'zeros'],
];

function enter(unit: Unit, section: Section): void {
  [unit.previous, unit.section] = [unit.section, section];
}

function enterNamed(unit: Unit, [written, flags = '']: string[]): void {
  const name = written.replace(/^"(.*)"$/, '$1');
  const isOwnCode = flags.includes('x') && !/^\.(init|fini|vectors)/.test(name);
  const kind = KINDS.find(([pattern]) => pattern.test(name))?.[1] ?? unit.sections.get(name)?.kind;
  if (!kind && !isOwnCode)
    throw new SourceError(
      `the section ${quoted(name)} is not supported; use .text, .progmem, .data, .rodata or .bss`,
    );
  enter(unit, unit.sectionNamed(name, kind ?? 'flash'));
}

const usualSection =
  (name: string): Directive =>
  (unit, operands) => {
    if (operands.some((text) => text !== '0'))
      throw new SourceError('numbered subsections are not supported');
    enterNamed(unit, [name]);
  };

/** `.comm` and `.lcomm`. A variable that is declared twice takes the larger size. */
const variable = (isLocal: boolean): Directive =>
  withOperandCount(2, 3, (unit, [name, size, alignment = '1']) =>
    unit.variables.set(symbolIn(name), {
      size: Math.max(whole(unit, size, 'the size'), unit.variables.get(name)?.size ?? 0),
      alignment: boundaryOf(unit, alignment),
      isLocal: isLocal || unit.locals.has(name),
      line: unit.line,
    }),
  );

const assign = withOperandCount(2, 2, (unit, [name, text]) =>
  unit.define(symbolIn(name), resolve(unit.evaluate(text))),
);

const naming =
  (set: 'globals' | 'locals'): Directive =>
  (unit, names) =>
    names.forEach((name) => unit[set].add(symbolIn(name)));

const TABLE: Record<string, Directive> = {
  '= .set .equ': assign,
  '.equiv': (unit, operands) => {
    if (unit.isDefined(operands[0])) throw new SourceError(`${operands[0]} is defined already`);
    assign(unit, operands);
  },
  '.global .globl .weak': naming('globals'),
  '.local': naming('locals'),
  '.type': withOperandCount(1, 2, (unit, operands) => {
    const [name, type = ''] = operands.join(' ').split(/\s+/);
    if (/func/i.test(type)) unit.functions.add(symbolIn(name));
  }),
  '.size': withOperandCount(2, 2, (unit, [name, text]) =>
    unit.sizes.set(symbolIn(name), unit.evaluate(text)),
  ),
  '.comm': variable(false),
  '.lcomm': variable(true),

  '.byte': data(1),
  '.word .short .hword .2byte': data(2),
  '.long .int .4byte': data(4),
  '.quad .8byte': data(8),
  '.ascii': strings([]),
  '.asciz .string': strings([0]),
  '.space .skip .zero': withOperandCount(1, 2, (unit, [size, filler]) =>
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
  '.org': withOperandCount(1, 2, (unit, [text, filler]) => {
    const target = resolve(unit.evaluate(text));
    const ahead = offsetBy(target, -1n, typeof target === 'bigint' ? unit.here().offset : unit.here());
    const count = Number(requireConstant(ahead, 'the origin'));
    if (count < 0) throw new SourceError('.org cannot go backwards');
    unit.fill(count, [fillerOf(unit, filler)]);
  }),

  '.text': usualSection('.text'),
  '.data': usualSection('.data'),
  '.section': withOperandCount(1, 6, enterNamed),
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
  '.error .err': (_, operands) => {
    throw new SourceError(
      `the source reports an error${operands.length > 0 ? `: ${operands.join(', ')}` : ''}`,
    );
  },
};

/** These directives change no byte of the program. */
export const isIgnored = (name: string): boolean =>
  /^\.(cfi_.*|extern|hidden|file|ident|(end)?func|loc|stab[snd]|(no)?list|warning|print|noaltmacro)$/.test(
    name,
  );

const DIRECTIVES = new Map(
  Object.entries(TABLE).flatMap(([names, directive]) =>
    names.split(' ').map((name) => [name, directive] as const),
  ),
);

/** Directives of Microchip's assembler, each with its equivalent in GNU syntax. */
const OTHER_SYNTAX: Record<string, string | undefined> = {
  '.def': '#define name r16',
  '.db': '.byte',
  '.dw': '.word',
  '.cseg': '.text',
  '.dseg': '.data',
  '.endmacro': '.endm',
  '.bss': '.section .bss',
};

export function runDirective(unit: Unit, name: string, rest: string): void {
  if (isIgnored(name)) return;
  const directive = DIRECTIVES.get(name);
  const instead = OTHER_SYNTAX[name];
  if (!directive)
    throw new SourceError(`the directive ${name} is not supported${instead ? `; write "${instead}"` : ''}`);
  directive(unit, operandsIn(rest));
}
