/** Reads a program in Intel HEX format, which holds nothing but the bytes of flash. */
import MemoryMap from 'nrf-intel-hex';
import { FormatError } from '../../lib/errors';
import { isDirectAccess } from '../isa/access';
import { DATA_SPACE, ERASED_WORD, FLASH_WORDS, RAM_END, RAM_START } from '../isa/chip';
import { clearsRegister } from '../isa/effects';
import { Machine, Trap } from '../sim/machine';
import { reachedFrom } from './outline';
import { Program, type ProgramParts } from './program';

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

/** Copying and clearing all of RAM takes well under this. */
const START_UP_CYCLES = 100_000;

/** What avr-libc's start-up code puts in RAM before it calls `main`. That code opens by clearing r1. */
function ramAfterStartUp(program: Program): Uint8Array {
  const [reset, none] = [program.at(0), new Uint8Array()];
  const first = reset?.form.effect === 'jump' ? program.at(reset.k) : undefined;
  if (!first || !clearsRegister(first, 1)) return none;
  // The code runs twice, on RAM filled with 00 and with FF. The bytes that it wrote are the same both times.
  const [zeros, ones] = [0, 0xff].map((filling) => {
    const machine = new Machine(program);
    machine.data.fill(filling, RAM_START);
    try {
      while (machine.cycle < START_UP_CYCLES && machine.next.form.effect !== 'call') machine.step();
    } catch (error) {
      if (!(error instanceof Trap)) throw error;
    }
    return machine.data;
  });
  return zeros.slice(RAM_START, Math.max(RAM_START, zeros.findLastIndex((byte, i) => byte === ones[i]) + 1));
}

export function readHex(text: string): Program {
  const flash = new Uint16Array(FLASH_WORDS).fill(ERASED_WORD);
  let flashBytes = 0;
  for (const [address, bytes] of blocksOf(text)) {
    if (address > DATA_SPACE && address < 2 * DATA_SPACE) continue; // EEPROM and fuses
    flashBytes = Math.max(flashBytes, address + bytes.length);
    if (address < 0 || flashBytes > 2 * FLASH_WORDS)
      throw new FormatError('the program is larger than the 128 KB of flash');
    new Uint8Array(flash.buffer).set(bytes, address);
  }
  if (flashBytes === 0) throw new FormatError('it holds nothing for flash');
  const parts = { flash, flashBytes, functions: [], labels: [], objects: [], lines: new Map() };
  return new Program({
    ...parts,
    initialRam: ramAfterStartUp(new Program({ ...parts, initialRam: new Uint8Array() })),
  });
}

/** A HEX file does not say where its variables end, so static data is extended to every address that the code names. */
export function withRoomForVariables(program: Program, entry: number): ProgramParts {
  const end = reachedFrom(program, entry)
    .filter((instruction) => isDirectAccess(instruction) && instruction.k < RAM_END)
    .reduce((most, { k }) => Math.max(most, k + 1), program.dataEnd);
  const initialRam = new Uint8Array(end - RAM_START);
  initialRam.set(program.parts.initialRam);
  return { ...program.parts, initialRam };
}
