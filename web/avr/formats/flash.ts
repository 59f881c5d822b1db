/** From the bytes that a binary file holds for flash to the flash of the chip that it is for. */
import { ERASED_WORD } from '../isa/chip';
import { type ChipId, LARGEST } from '../isa/chips';
import { checkSizes, type Clue, identify } from './identify';
import type { ProgramParts } from './program';
import { startUpClues } from './start-up';

/** Some bytes, and the address of the first. */
export type Chunk = [address: number, bytes: Uint8Array];

interface Evidence {
  /** The chip that the user names. */
  stated?: ChipId;
  /** What the file shows of its chip, other than by its code. */
  clues?: Clue[];
  /** The clues name the chip, so its code need not be asked. */
  isNamed?: boolean;
  /** The first address past the static data. */
  dataEnd?: number;
}

type Flash = Pick<ProgramParts, 'otherChips' | 'flash' | 'flashBytes'> & { chip: ChipId };

/** Throws if the program is for none of the chips, is not for the one that is stated, or does not fit. */
export function loadFlash(
  chunks: readonly Chunk[],
  { stated, clues = [], isNamed, dataEnd }: Evidence,
): Flash {
  const flashBytes = chunks.reduce((most, [address, { length }]) => Math.max(most, address + length), 0);
  const flash = new Uint16Array(LARGEST.flashWords).fill(ERASED_WORD);
  for (const [address, bytes] of chunks)
    if (address + bytes.length <= flash.byteLength) new Uint8Array(flash.buffer).set(bytes, address);
  const identity = identify(isNamed ? clues : [...clues, ...startUpClues(flash, flashBytes)], stated);
  checkSizes(identity, flashBytes, dataEnd);
  const { chip, others } = identity;
  return {
    chip: chip.id,
    otherChips: others.map(({ id }) => id),
    flash: flash.slice(0, chip.flashWords),
    flashBytes,
  };
}
