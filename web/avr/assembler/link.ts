/** The linker: it gives the sections their addresses, in the same order as avr-ld, and builds the program. */
import { DATA_SPACE, ERASED_WORD } from '../isa/chip';
import type { SourceLine } from '../formats/dwarf';
import type { ProgramParts } from '../formats/program';
import type { Problems } from './problems';
import { checkRoom, linkedValue, type Section, type Unit } from './unit';
import { type Address, isAddress, resolve } from './values';

/** Each group starts at an even address. Within one, sections go by these patterns, and then by first use. */
const FLASH_GROUPS = [[/^\.progmem\.gcc/], [/^\.progmem/], [/^\.text$/], [/^\.text\./], [/./]];
const DATA_ORDER = [/^\.data$/, /^\.data/, /^\.rodata$/, /./];
const ZEROS_ORDER = [/^\.bss$/, /^\.bss/, /^common$/, /./];

const roundedUp = (address: number, boundary: number): number => Math.ceil(address / boundary) * boundary;

/** Places the sections that have no address yet and fit a pattern. Returns the first address past them. */
function place(sections: Section[], order: RegExp[], start: number): number {
  let end = start;
  for (const pattern of order) {
    for (const section of sections.filter(
      ({ name, address }) => address === undefined && pattern.test(name),
    )) {
      section.address = roundedUp(end, section.alignment);
      const isPadded = section.name !== 'common';
      end = section.address + roundedUp(section.bytes.length, isPadded ? section.alignment : 1);
    }
  }
  return end;
}

function symbolsOf(unit: Unit): Pick<ProgramParts, 'functions' | 'labels' | 'objects'> {
  const parts: ReturnType<typeof symbolsOf> = { functions: [], labels: [], objects: [] };
  const named = [...unit.symbols]
    .filter(([name, { isLabel, value }]) => isLabel && isAddress(value) && !name.startsWith('.L'))
    .map(([name, { value }]) => ({
      name,
      section: (value as Address).section as Section,
      at: Number(linkedValue(value)),
    }))
    .sort((a, b) => a.at - b.at);
  named.forEach(({ name, section, at }, i) => {
    const declared = resolve(unit.sizes.get(name) ?? 0n);
    const room = (section.address ?? 0) + section.bytes.length - at;
    const size = typeof declared === 'bigint' ? Math.max(0, Math.min(Number(declared), room)) : 0;
    if (section.kind !== 'flash') {
      const toNext = (named.at(i + 1)?.at ?? Infinity) - at;
      parts.objects.push({ name, address: at - DATA_SPACE, size: size || Math.min(room, toNext) });
    } else if (at % 2 === 0) {
      const isFunction = unit.functions.has(name) || unit.globals.has(name);
      parts[isFunction ? 'functions' : 'labels'].push({ name, start: at / 2, end: (at + size) >> 1 });
    }
  });
  return parts;
}

function placeVariables(unit: Unit, problems: Problems): void {
  for (const [name, { size, alignment, isLocal, line }] of unit.variables) {
    const section = unit.sectionNamed(isLocal ? '.bss' : 'common', 'zeros');
    unit.line = line;
    problems.at(line, () => {
      unit.align(alignment, 0, section);
      unit.label(name, section);
      unit.sizes.set(name, BigInt(size));
      unit.fill(size, [0], section);
    });
  }
}

export function link(unit: Unit, problems: Problems): ProgramParts {
  placeVariables(unit, problems);
  const all = [...unit.sections.values()];
  const [code, data, zeros] = ['flash', 'data', 'zeros'].map((kind) =>
    all.filter((one) => one.kind === kind),
  );
  const { chip } = unit;
  const ram = DATA_SPACE + chip.ramStart;
  const codeEnd = FLASH_GROUPS.reduce((end, order) => roundedUp(place(code, order, end), 2), 0);
  const dataEnd = roundedUp(place(data, DATA_ORDER, ram), 2);
  const ramEnd = place(zeros, ZEROS_ORDER, dataEnd);
  const flashBytes = codeEnd + dataEnd - ram;
  checkRoom(chip, { flash: flashBytes, ram: ramEnd - ram });

  const lines = new Map<number, SourceLine>();
  for (const { section, offset, line, isInstruction, bytes } of unit.fixups) {
    const address = (section.address ?? 0) + offset;
    problems.at(line, () =>
      bytes(address).forEach((byte, i) => {
        section.bytes[offset + i] = byte;
        if (isInstruction && i % 2 === 0) lines.set((address + i) / 2, { file: line.file, line: line.line });
      }),
    );
  }

  const flash = new Uint16Array(chip.flashWords).fill(ERASED_WORD);
  const image = new Uint8Array(flash.buffer).fill(0, 0, flashBytes);
  const initialRam = new Uint8Array(ramEnd - ram);
  for (const { bytes, address = 0 } of code) image.set(bytes, address);
  for (const { bytes, address = 0 } of data) initialRam.set(bytes, address - ram);
  image.set(initialRam.subarray(0, dataEnd - ram), codeEnd);
  const symbols = symbolsOf(unit);
  return {
    chip: chip.id,
    flash,
    flashBytes,
    initialRam,
    lines,
    constantBytes: flashBytes - 2 * lines.size,
    ...symbols,
    globals: symbols.functions.map(({ name }) => name).filter((name) => unit.globals.has(name)),
  };
}
