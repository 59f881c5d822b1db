/** A user's kernel as it is saved, exported and put in a link. docs/lab.md describes the format. */
import { z } from 'zod';
import { METHODS } from '../../avr-src/gen/integer/methods';
import type { MethodName } from '../../avr-src/gen/integer/settings';
import { exactText, fromVersioned, parseVersioned } from '../lib/versioned';

const KIND = { format: 'avr-ecc-explorer/lab', version: 1, what: 'a kernel saved by the Lab' };

export const WORK_SUFFIX = '.avrlab.json';
export const LONGEST_NAME = 80;

const file = z.object({ name: z.string().min(1).max(500), text: z.string() });

const generatorSource = z.object({
  kind: z.literal('generator'),
  method: z.enum(Object.keys(METHODS) as MethodName[]),
  bytes: z.int(),
  setting: z.int().optional(),
  /** The generator searches for good registers as long as it does for the catalogue. */
  isPolished: z.boolean(),
});

const source = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('assembly'),
    /** The first is assembled, and may include the others. */
    files: z.array(file).min(1),
    /** The text is just as it was on the user's disk, so a newer copy from there may replace it. */
    isAsLoaded: z.boolean().optional(),
  }),
  generatorSource,
  z.object({
    kind: z.literal('binary'),
    name: file.shape.name,
    /** Of an ELF or a HEX file. */
    base64: z
      .string()
      .refine(
        (text) => text.length % 4 === 0 && /^[A-Za-z\d+/]*$/.test(text.replace(/==?$/, '')),
        'not Base64',
      ),
    /** Its sources, for the listing. */
    files: z.array(file),
  }),
]);

const cost = z.object({ cycles: z.int(), flashBytes: z.int(), stackBytes: z.int() });

const work = z.object({
  name: z.string().min(1).max(LONGEST_NAME),
  source,
  description: z.object({
    entry: z.string(),
    as: z.string(),
    modulus: z.string().max(2000).optional(),
    shift: z.number().optional(),
    registers: z.record(z.string(), z.number()).optional(),
  }),
  /** As `symbol+offset`. */
  breakpoints: z.array(z.string()),
  /** What it cost when it was first found right. */
  original: cost.optional(),
});

export type Work = z.infer<typeof work>;
export type Source = Work['source'];
export type GeneratorSource = z.infer<typeof generatorSource>;
export type Cost = z.infer<typeof cost>;

export const versioned = (own: Work): object => ({ format: KIND.format, version: KIND.version, ...own });

/** The inverse of `versioned`. */
export const workFrom = (value: unknown): Work => fromVersioned(KIND, work, value);

export const workText = (own: Work): string => `${JSON.stringify(versioned(own), null, 2)}\n`;

export const parseWork = (text: string): Work =>
  parseVersioned(KIND, work.extend({ name: exactText.pipe(work.shape.name) }), text);

/** What was measured, and where the text came from, make no difference. */
export function isSameWork(a: Work, b: Work): boolean {
  const essence = (own: Work): string =>
    JSON.stringify(work.parse(own), (key, value: unknown) =>
      ['original', 'isAsLoaded'].includes(key) ? undefined : value,
    );
  return a.name === b.name && essence(a) === essence(b);
}
