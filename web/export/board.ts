/**
 * Exports an Intel HEX image that repeats a run on a real board, and the output that it should print. The harness in
 * avr-src/board/harness.c reads the job that `encodeJob` writes.
 */
import MemoryMap from 'nrf-intel-hex';
import { HARNESS_AT, JOB_AT } from '../../avr-src/board/layout';
import { argumentRegister, RAM_START } from '../avr/isa/chip';
import { RunError } from '../catalog/model/errors';
import { toHex } from '../lib/bigint';
import { addressOf, layOut, statusOf } from '../run/call';
import type { Run } from '../run/run';

export const BAUD = 9600;

const JMP_OPCODE = 0x940c;
const [PRINT_HEX, PRINT_STATUS, PRINT_CYCLES] = [1, 2, 3];
const FIRST_ARGUMENT_REGISTER = 8;

/** The most cycles that the harness's two timers can count together, less a margin for their uncertainty. */
const MAX_CYCLES = 2 ** 26 - 4096;

/** A UART is still understood when its baud rate is off by this fraction. */
const BAUD_TOLERANCE = 0.02;
const MAX_MEGAHERTZ = 16;

const word = (value: number): number[] => [value & 0xff, value >> 8];
const ascii = (text: string): number[] => [...new TextEncoder().encode(text)];

/** In the UART's double-speed mode, a bit takes 8·(divisor + 1) cycles. */
function baudDivisor(megahertz: number): number {
  if (!(megahertz > 0 && megahertz <= MAX_MEGAHERTZ))
    throw new RunError(
      'bad-request',
      `the clock must be a number of MHz above 0, and ${MAX_MEGAHERTZ} at most`,
    );
  const exact = (megahertz * 1e6) / (8 * BAUD);
  if (!(Math.abs(exact / Math.round(exact) - 1) <= BAUD_TOLERANCE))
    throw new RunError('bad-request', `a clock of ${megahertz} MHz cannot give ${BAUD} baud`);
  return Math.round(exact) - 1;
}

/** For each line that the board prints: the simulator's value, and the codes that make the harness print its own. */
function reportLines(run: Run): { label: string; found: string; code: number[] }[] {
  const { kernel, program, recording, outputs } = run;
  const { pointers } = layOut(kernel, program);
  return [
    { label: 'kernel', found: kernel.id, code: ascii(kernel.id) },
    ...(kernel.returnsStatus
      ? [{ label: 'status', found: `${statusOf(kernel, recording.final.data)}`, code: [PRINT_STATUS] }]
      : []),
    ...kernel.outputs.map((output) => ({
      label: output.name,
      found: toHex(outputs.stored[output.name], output.size),
      code: [PRINT_HEX, ...word(addressOf(output, pointers)), ...word(output.size)],
    })),
    { label: 'cycles', found: `${run.cycles}`, code: [PRINT_CYCLES] },
  ];
}

export const expectedReport = (run: Run): string =>
  reportLines(run)
    .map(({ label, found }) => `${label} = ${found}\r\n`)
    .join('');

function encodeJob(run: Run, megahertz: number): Uint8Array {
  const { data } = run.recording.snapshots[0];
  const ram = data.subarray(RAM_START, layOut(run.kernel, run.program).end);
  return Uint8Array.from([
    ...word(baudDivisor(megahertz)),
    ...word(run.recording.calls[0].target),
    ...data.subarray(FIRST_ARGUMENT_REGISTER, argumentRegister(0) + 2),
    ...word(ram.length),
    ...ram,
    ...reportLines(run).flatMap(({ label, code }) => [...ascii(`${label} = `), ...code, ...ascii('\r\n')]),
    0,
  ]);
}

/** The image that the simulator ran, with the harness and its job added, and the reset vector pointing to the harness. */
export function boardImage(run: Run, harness: Uint8Array, megahertz: number): string {
  const { flash, flashBytes } = run.program.parts;
  if (run.cycles > MAX_CYCLES)
    throw new RunError('refused', `a board’s timers count ${MAX_CYCLES} cycles at most`);
  const image = new Uint8Array(flash.buffer).slice(0, flashBytes);
  image.set([...word(JMP_OPCODE), ...word(HARNESS_AT / 2)]);
  // MemoryMap throws if two blocks overlap.
  const memory = new MemoryMap([
    [0, image],
    [HARNESS_AT, harness],
    [JOB_AT, encodeJob(run, megahertz)],
  ]);
  return `${memory.asHexString()}\n`;
}
