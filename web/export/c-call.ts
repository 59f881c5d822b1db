/** How C calls a kernel: its name, its arguments, and an adapter if avr-gcc would not call it as it expects. */
import { dataAddress } from '../avr/isa/access';
import { POINTERS } from '../avr/isa/chip';
import { CONVENTIONS } from '../avr/isa/conventions';
import type { Kernel } from '../catalog/model/kernel';
import type { Operand } from '../catalog/model/operand';
import { passedOperands } from '../catalog/model/operand-layout';
import { range } from '../lib/collections';
import { addressOf, callingConventionOf, layOut, pointerRegister } from '../run/call';
import { replay } from '../run/replay';
import type { Run } from '../run/run';

const GCC = CONVENTIONS['avr-gcc'];

/** Other inputs may take more of the data stack than the run did. */
const DATA_STACK_MARGIN = 64;

/** The kernel's name in C, and in the names of its files. */
export const identifierOf = ({ symbol }: Kernel): string =>
  symbol
    .replace(/\(.+\)/, '')
    .replace(/\W+/g, '_')
    .replace(/^(?=\d|$)/, '_');

/** The kernel's name for the assembler and the linker. */
export const linkNameOf = ({ symbol, build }: Kernel): string => build?.parts.functions[0].linkName ?? symbol;

export interface Argument {
  name: string;
  declaration: string;
  operands: Operand[];
  /** The registers in which the kernel expects it, the lowest first. */
  registers: number[];
}

export function cArgumentsOf(kernel: Kernel): Argument[] {
  const { outputs, scratchBuffers = [] } = kernel;
  const all = [...passedOperands(kernel), ...outputs.filter(({ passing }) => !passing)].sort(
    (a, b) => a.offset - b.offset,
  );
  const names = new Set<string>();
  return range(1 + Math.max(...[...all, ...scratchBuffers].map(({ argument }) => argument))).map((index) => {
    const operands = all.filter(({ argument }) => argument === index);
    const scratch = scratchBuffers.find(({ argument }) => argument === index);
    const inputs = operands.filter((operand) => !outputs.includes(operand));
    const named = inputs.map(({ name }) => name).filter((name) => /^[a-z]\w*$/i.test(name));
    const wanted = named.join('_') || (scratch ? 'scratch' : inputs.length > 0 ? 'constant' : 'out');
    const name = names.has(wanted) ? `${wanted}${index + 1}` : wanted;
    names.add(name);
    const size = Math.max(scratch?.size ?? 0, ...operands.map(({ offset, size }) => offset + size));
    const byValue = operands.find(({ passing }) => passing);
    const isConst = !scratch && inputs.length === operands.length;
    const type = byValue?.name.startsWith('addr:') ? 'const void *' : `uint${8 * size}_t `;
    const first = byValue ? addressOf(byValue, []) : pointerRegister(kernel, index);
    return {
      name,
      declaration: byValue ? type + name : `${isConst ? 'const ' : ''}uint8_t ${name}[${size}]`,
      operands,
      registers: range(byValue ? size : 2).map((i) => first + i),
    };
  });
}

/** The outputs that are in a register or in the carry flag. */
export const returnedOf = ({ outputs }: Kernel): Operand[] => outputs.filter(({ passing }) => passing);

/**
 * What the C function returns, as the place of each byte from the lowest up: the status or the returned output, and
 * then any output in the carry flag.
 */
export function returnedBytesOf(kernel: Kernel): (number | 'carry')[] {
  const { returnRegister } = callingConventionOf(kernel);
  const inRegisters = returnedOf(kernel).find(({ passing }) => passing === 'registers');
  return [
    ...range(inRegisters?.size ?? (kernel.returnsStatus ? 1 : 0)).map((i) => returnRegister + i),
    ...returnedOf(kernel).flatMap(({ passing }) => (passing === 'carry-flag' ? ['carry' as const] : [])),
  ];
}

const gccRegistersOf = (kernel: Kernel): (number | undefined)[] =>
  GCC.allocate(cArgumentsOf(kernel).map(({ registers }) => registers.length));

/** True if avr-gcc's way of calling is not the kernel's. */
export function needsAdapter(kernel: Kernel): boolean {
  const usual = gccRegistersOf(kernel);
  return (
    callingConventionOf(kernel) !== GCC ||
    returnedBytesOf(kernel).includes('carry') ||
    cArgumentsOf(kernel).some(({ registers }, i) => registers[0] !== usual[i])
  );
}

export const adapterNameOf = (kernel: Kernel): string => `${identifierOf(kernel)}_from_c`;

/** How much of IAR's data stack the run used. */
function dataStackBytes(run: Run): number {
  const { scratch, end } = layOut(run.kernel, run.program);
  const { address: bottom } = scratch[scratch.length - 1];
  let lowest = end;
  replay(run, {
    before({ next, data }) {
      const address = dataAddress(next, data);
      if (address >= bottom) lowest = Math.min(lowest, address);
    },
  });
  return end - lowest;
}

/** A function that avr-gcc can call, and that calls the kernel by the kernel's own convention. */
export function adapterOf(run: Run): string {
  const { kernel, program } = run;
  const name = adapterNameOf(kernel);
  const usual = gccRegistersOf(kernel);
  const all = cArgumentsOf(kernel);
  const saved = GCC.calleeSaved;
  // Arguments for which avr-gcc has no registers lie above the return address, and above all that is pushed here.
  const onStack = all.filter((_, i) => usual[i] === undefined).flatMap(({ registers }) => registers);
  const inRegisters = all.flatMap(({ registers }, i) =>
    registers.flatMap((_, j) => (usual[i] === undefined ? [] : usual[i] + j)),
  );
  const stackAt = 1 + saved.length + program.chip.pcBytes;
  const returned = returnedBytesOf(kernel);
  const resultRegister = returned.length > 2 ? 22 : 24;
  const stackBytes = callingConventionOf(kernel).hasDataStack ? dataStackBytes(run) + DATA_STACK_MARGIN : 0;
  const lines = [
    ...saved.map((register) => `push r${register}`),
    ...(onStack.length > 0 ? ['in   r30, 0x3d', 'in   r31, 0x3e'] : []),
    '; The arguments pass through the stack, so that none overwrites another.',
    ...inRegisters.map((register) => `push r${register}`),
    ...onStack.flatMap((_, i) => [`ldd  r0, Z+${stackAt + i}`, 'push r0']),
    ...all.flatMap(({ registers }) => registers.map((register) => `pop  r${register}`)).reverse(),
    ...(stackBytes > 0
      ? ['lo8', 'hi8'].map((half, i) => `ldi  r${POINTERS.Y + i}, ${half}(data_stack + ${stackBytes})`)
      : []),
    `call ${linkNameOf(kernel)}`,
    ...returned.flatMap((byte) => (byte === 'carry' ? ['clr  r0', 'rol  r0', 'push r0'] : [`push r${byte}`])),
    ...(returned.length === 3 ? ['clr  r25'] : []),
    ...returned.map((_, i) => `pop  r${resultRegister + i}`).reverse(),
    ...saved.map((register) => `pop  r${register}`).reverse(),
    'clr  r1',
    'ret',
  ];
  return [
    `; Lets C call ${kernel.symbol}, which does not follow avr-gcc's convention.`,
    ...(stackBytes > 0 ? [`    .lcomm data_stack, ${stackBytes}`] : []),
    '    .text',
    `    .global ${name}`,
    `${name}:`,
    ...lines.map((line) => `    ${line}`),
    '',
  ].join('\n');
}
