/** Reads a program in Intel HEX format, which holds nothing but the bytes of flash. */
import MemoryMap from 'nrf-intel-hex';
import { FormatError } from '../../lib/errors';
import { isDirectAccess } from '../isa/access';
import { DATA_SPACE } from '../isa/chip';
import type { ChipId } from '../isa/chips';
import type { Instruction } from '../isa/decode';
import { type Chunk, flashBytesOf, flashOf } from './flash';
import { checkSizes, identify } from './identify';
import { Program, type ProgramParts } from './program';
import { ramAfterStartUp, startUpClues } from './start-up';

const RECORD = /^:(?:[\da-f]{2}){5,260}$/i;
/** Records 02 and 04 give part of an address, in two bytes. */
const BAD_ADDRESS_RECORD = /^:(?!02)..00000[24]/;

const CAUSES: [RegExp, string][] = [
  [/^Checksum/, 'its checksum is wrong'],
  [/^Mismatched/, 'it does not have as many bytes as it says; the file may be cut short'],
  [/^No EOF/, 'there is no end record, so the file is cut short'],
  [/after an EOF/, 'more records follow this end record'],
  [/^(Duplicated|Overlapping)/, 'two records fill the same address'],
  [/wraps over/, 'its bytes run past the end of a 64 KB segment'],
];

function blocksOf(text: string): Map<number, Uint8Array> {
  const records = text
    .split(/\r\n|\r|\n/)
    .map((lineText, i) => ({ text: lineText.trim(), line: i + 1 }))
    .filter((record) => record.text !== '');
  const bad = records.find((record) => !RECORD.test(record.text) || BAD_ADDRESS_RECORD.test(record.text));
  if (bad)
    throw new FormatError(
      `line ${bad.line} is not a whole HEX record${bad === records.at(-1) ? '; the file may be cut short' : ''}`,
    );
  try {
    return MemoryMap.fromHex(records.map((record) => record.text).join('\n'));
  } catch (error) {
    const { message } = error as Error;
    const record = records[Number(/ecord (\d+)/.exec(message)?.[1]) - 1] as
      (typeof records)[number] | undefined;
    const cause =
      CAUSES.find(([pattern]) => pattern.test(message))?.[1] ?? 'it is no record of type 00 to 05';
    throw new FormatError(record ? `line ${record.line}: ${cause}` : cause, { cause: error });
  }
}

/** @param stated the chip that the user names. Without it, the start-up code decides; without that, it is the ATmega128. */
export function readHex(text: string, stated?: ChipId): Program {
  const isEepromOrFuses = (address: number): boolean => address > DATA_SPACE && address < 2 * DATA_SPACE;
  const chunks = [...blocksOf(text)]
    .map(([address, bytes]): Chunk => [address >>> 0, bytes])
    .filter(([address]) => !isEepromOrFuses(address));
  const flashBytes = flashBytesOf(chunks);
  if (flashBytes === 0) throw new FormatError('it holds nothing for flash');
  const identity = identify(startUpClues(chunks), stated);
  checkSizes(identity, flashBytes);
  const parts = {
    chip: identity.chip.id,
    otherChips: identity.others.map(({ id }) => id),
    flash: flashOf(chunks, identity.chip.flashWords),
    flashBytes,
    initialRam: new Uint8Array(),
    functions: [],
    labels: [],
    objects: [],
    lines: new Map(),
  };
  return new Program({ ...parts, initialRam: ramAfterStartUp(new Program(parts)) ?? parts.initialRam });
}

/** A HEX file does not say where its variables end, so static data is extended to every address that the code names. */
export function withRoomForVariables(program: Program, code: readonly Instruction[]): ProgramParts {
  const end = code
    .filter((instruction) => isDirectAccess(instruction) && instruction.k < program.chip.ramEnd)
    .reduce((most, { k }) => Math.max(most, k + 1), program.dataEnd);
  const initialRam = new Uint8Array(end - program.chip.ramStart);
  initialRam.set(program.parts.initialRam);
  return { ...program.parts, initialRam };
}
