/** Exports an Intel HEX image that repeats a run on a real board. */
import MemoryMap from 'nrf-intel-hex';
import { BOARDS } from '../../../avr-src/board/boards';
import { HARNESS, MAX_CYCLES } from '../../../avr-src/board/harness';
import { assemble } from '../../avr/assembler/assemble';
import { type Chip, flashText } from '../../avr/isa/chips';
import { RunError } from '../../catalog/model/errors';
import { count } from '../../lib/format';
import type { Run } from '../../run/run';
import { jobOf } from './job';
import { doesNotFit, harnessAddressOf } from './port';

export { BOARDS };

export const BAUD = 9600;

/** A UART is still understood when its baud rate is off by this fraction. */
const BAUD_TOLERANCE = 0.02;

/** In the UART's double-speed mode, a bit takes 8·(divisor + 1) cycles. */
function baudDivisor({ id }: Chip, megahertz: number): number {
  const { maxMegahertz } = BOARDS[id];
  if (!(megahertz > 0 && megahertz <= maxMegahertz))
    throw new RunError(
      'bad-request',
      `the clock must be a number of MHz above 0, and ${maxMegahertz} at most`,
    );
  const exact = (megahertz * 1e6) / (8 * BAUD);
  if (!(Math.abs(exact / Math.round(exact) - 1) <= BAUD_TOLERANCE))
    throw new RunError('bad-request', `a clock of ${megahertz} MHz cannot give ${BAUD} baud`);
  return Math.round(exact) - 1;
}

/** The harness for a run, as the bytes that go at an address. Undefined if they pass the end of flash. */
function harnessFor(run: Run, at: number, megahertz: number): Uint8Array | undefined {
  const { chip } = run.program;
  const files = [
    { name: 'harness.S', text: HARNESS },
    { name: 'job.inc', text: jobOf(run, at, baudDivisor(chip, megahertz)) },
  ];
  const { parts, problems } = assemble(files, { chip: chip.id });
  if (parts) return new Uint8Array(parts.flash.buffer).slice(at, parts.flashBytes);
  if (problems.some(({ message }) => message.includes('flash'))) return undefined;
  throw new Error(`the board’s harness cannot be assembled: ${problems[0].message}`);
}

/** The program of a run that `portRun` has made, and after it the harness. */
export function boardImage(run: Run, megahertz: number): string {
  const { program, kernel, cycles } = run;
  const { chip } = program;
  if (cycles > MAX_CYCLES)
    throw new RunError('refused', `a board’s timers count ${MAX_CYCLES} cycles at most`);
  const at = harnessAddressOf(program);
  const harness = harnessFor(run, at, megahertz);
  const { bootLoaderBytes } = BOARDS[chip.id];
  if (!harness || at + harness.length > 2 * chip.flashWords - bootLoaderBytes) {
    const others = `the harness${bootLoaderBytes > 0 ? ' and a boot loader' : ''}`;
    throw doesNotFit(
      kernel,
      chip,
      `it takes ${count(at)} bytes of ${flashText(chip)}, which leaves too little for ${others}`,
    );
  }
  const image = new Uint8Array(at + harness.length);
  image.set(new Uint8Array(program.flash.buffer, 0, at));
  image.set(harness, at);
  return `${new MemoryMap([[0, image]]).asHexString()}\n`;
}
