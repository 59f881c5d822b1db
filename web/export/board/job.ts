/** What the harness in avr-src/board/harness.ts needs to know to repeat a run, and what it should then print. */
import { EIND, REGISTER_COUNT, SREG } from '../../avr/isa/chip';
import { formNamed, withPcBytes } from '../../avr/isa/instructions';
import type { Operand } from '../../catalog/model/operand';
import { toHex } from '../../lib/bigint';
import { range, sum } from '../../lib/collections';
import { byteAddressesOf, callingConventionOf, layOut, statusOf } from '../../run/call';
import type { Run } from '../../run/run';

/** RAM is cleared first, so a stretch of this many zeros is cheaper to leave out than to copy. */
const ZEROS_LEFT_OUT = 32;

const ascii = (text: string): string => [...new TextEncoder().encode(text)].join(', ');

/** The registers that hold a result, SREG among them. The harness pushes them in this order. */
function resultRegisters({ kernel }: Run): number[] {
  const returned = kernel.outputs.filter(({ passing }) => passing).flatMap((one) => byteAddressesOf(one, []));
  const status = kernel.returnsStatus ? [callingConventionOf(kernel).returnRegister] : [];
  return [...new Set([...returned, ...status])].sort((a, b) => a - b);
}

interface ReportLine {
  label: string;
  /** The simulator's value, and the harness's macros that print its own. */
  found: string;
  code: string[];
}

function reportLines(run: Run): ReportLine[] {
  const { kernel, program, recording, outputs } = run;
  const { pointers } = layOut(kernel, program);
  const savedAt = (register: number): number =>
    program.chip.ramEnd - 1 - resultRegisters(run).indexOf(register);
  const codeFor = (output: Operand): string[] => {
    const { passing, isTrueIf, size, isBigEndian } = output;
    const highestFirst = byteAddressesOf(output, pointers).reverse();
    if (!passing) return [`print_hex ${highestFirst[0]}, ${size}, ${isBigEndian ? 1 : -1}`];
    if (passing === 'carry-flag') return [`print_test ${savedAt(SREG)}, 1, 1`];
    if (isTrueIf !== undefined) return [`print_test ${savedAt(highestFirst[size - 1])}, 0xff, ${isTrueIf}`];
    return highestFirst.map((register) => `print_hex ${savedAt(register)}, 1, 1`);
  };
  const status = {
    label: 'status',
    found: `${statusOf(kernel, recording.final.data)}`,
    code: [`print_byte ${savedAt(callingConventionOf(kernel).returnRegister)}`],
  };
  const name = kernel.build ? kernel.symbol : kernel.id;
  return [
    { label: 'kernel', found: name, code: [`print_text ${ascii(name)}`] },
    ...(kernel.returnsStatus ? [status] : []),
    ...kernel.outputs.map((output) => ({
      label: output.name,
      found: toHex(outputs.stored[output.name], output.size),
      code: codeFor(output),
    })),
    { label: 'cycles', found: `${run.cycles}`, code: ['print_cycles'] },
  ];
}

export const expectedReport = (run: Run): string =>
  reportLines(run)
    .map(({ label, found }) => `${label} = ${found}\r\n`)
    .join('');

/** The stretches of RAM that are not all zeros. */
function filledStretches(data: Uint8Array, ramStart: number): { start: number; end: number }[] {
  const stretches: { start: number; end: number }[] = [];
  for (let at = ramStart; at < data.length; at++) {
    if (data[at] === 0) continue;
    const last = stretches.at(-1);
    if (last && at - last.end < ZEROS_LEFT_OUT) last.end = at + 1;
    else stretches.push({ start: at, end: at + 1 });
  }
  return stretches;
}

const macro = (name: string, lines: string[]): string[] => [`.macro ${name}`, ...lines, '.endm'];

/** @param at where in flash the harness goes, in bytes */
export function jobOf(run: Run, at: number, baudDivisor: number): string {
  const { chip } = run.program;
  const { data } = run.recording.snapshots[0];
  const stretches = filledStretches(data, chip.ramStart);
  const callAndRet = sum(['call', 'ret'].map((name) => withPcBytes(formNamed(name), chip.pcBytes).cycles));
  return [
    `HARNESS_AT = ${at}`,
    `KERNEL = ${2 * run.recording.calls[0].target}`,
    `BAUD_DIVISOR = ${baudDivisor}`,
    `CALL_AND_RET = ${callAndRet}`,
    `INITIAL_EIND = ${data[EIND]}`,
    `INITIAL_R16 = ${data[16]}`,
    ...macro(
      'load_ram',
      stretches.map(({ start, end }, i) => `copy ${start}, stretch${i}, ${end - start}`),
    ),
    ...macro(
      'load_registers',
      range(REGISTER_COUNT).flatMap((r) =>
        r < 16 ? [`ldi r16, ${data[r]}`, `mov r${r}, r16`] : [`ldi r${r}, ${data[r]}`],
      ),
    ),
    ...macro(
      'save_results',
      resultRegisters(run).flatMap((r) => (r === SREG ? ['lds r0, SREG', 'push r0'] : [`push r${r}`])),
    ),
    ...macro(
      'report',
      reportLines(run).flatMap(({ label, code }) => [
        `print_text ${ascii(`${label} = `)}`,
        ...code,
        `print_text ${ascii('\r\n')}`,
      ]),
    ),
    ...macro(
      'ram_contents',
      stretches.map(({ start, end }, i) => `stretch${i}: .byte ${data.subarray(start, end).join(', ')}`),
    ),
    '',
  ].join('\n');
}
