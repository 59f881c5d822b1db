/** Sections: what each kind holds, and the order in which avr-ld places them. */
import { range } from '../../lib/collections';
import { SourceError, quoted } from './problems';

/**
 * `data` is copied from flash to RAM at the start, and `zeros` is only cleared. A section of `notes`, such as
 * debugging information, never reaches the chip. Nor do the `offsets` of `.struct`, whose labels are plain numbers.
 */
export type SectionKind = 'flash' | 'data' | 'zeros' | 'notes' | 'offsets';

export interface Section {
  name: string;
  kind: SectionKind;
  bytes: number[];
  alignment: number;
  /** The section's address, once it is linked. */
  address?: number;
}

const numbered = (name: string): RegExp[] => range(10).map((i) => new RegExp(`^\\.${name}${i}$`));

/** Each group starts at an even address. Within one, sections go by these patterns, by unit, and by first use. */
export const FLASH_GROUPS = [
  [/^\.vectors$/, /^\.progmem\.gcc/],
  [/^\.trampolines$/, /^\.trampolines/, /^\.progmem/],
  [/^\.jumptables$/, /^\.jumptables/, /^\.lowtext$/, /^\.lowtext/, ...numbered('init'), /^\.text$/],
  [/^\.text\./],
  numbered('fini').reverse(),
];
export const DATA_ORDER = [/^\.data$/, /^\.data/, /^\.rodata$/, /^\.rodata/];
export const BSS_ORDER = [/^\.bss$/, /^\.bss/, /^COMMON$/];
export const NOINIT_ORDER = [/^\.noinit/];

const KINDS: [SectionKind, RegExp[]][] = [
  ['flash', FLASH_GROUPS.flat()],
  ['data', DATA_ORDER],
  ['zeros', [...BSS_ORDER, ...NOINIT_ORDER]],
];

/** @param flags as in `"ax"`. They matter only if the linker does not know the name. */
export function kindOfSection(name: string, flags: string): SectionKind {
  const known = KINDS.find(([, patterns]) => patterns.some((pattern) => pattern.test(name)));
  if (known) return known[0];
  if (flags.includes('x')) return 'flash';
  if (!flags.includes('a') && !/^\.(eeprom|[lhe]?fuse|lock|signature|[cd]tors)/.test(name)) return 'notes';
  throw new SourceError(
    `the section ${quoted(name)} is not supported; use .text, .progmem, .data, .rodata or .bss`,
  );
}
