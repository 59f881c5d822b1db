/** Puts an operation's operands where a list of arguments says that they are. */
import type { ProgramParts } from '../../avr/formats/program';
import { isCurve, isField, isPolynomial } from '../model/curves';
import type { Kernel } from '../model/kernel';
import type { Operand, OperandLocation, PreparedOperand } from '../model/operand';
import { type Argument, argumentError, registerCountOf } from './arguments';
import { DescriptionError } from './error';

export type Operands = Pick<Kernel, 'family' | 'inputs' | 'outputs' | 'prepared' | 'constants'>;
export type Symbols = Pick<ProgramParts, 'objects' | 'labels' | 'functions'>;

/** No chip has more RAM. */
const MAX_BUFFER_BYTES = 16_384;

const WHOLE_NUMBER = /^(0x[\da-f]+|\d+)$/i;

const constant = (name: string, value: bigint, size: number, meaning: string): PreparedOperand => ({
  name,
  role: 'integer',
  size,
  shift: 0,
  argument: 0,
  offset: 0,
  meaning,
  from: () => value,
});

const bytesOf = (value: bigint): number => Math.ceil(value.toString(16).length / 2);

/** The fixed numbers that a function may want to be given: the modulus, the curve's order, and its constant. */
function namedConstantsOf({ family, constants }: Operands): PreparedOperand[] {
  const hasModulus = isField(family) && !isPolynomial(family);
  return [
    ...(hasModulus ? [constant('p', family.p, family.bytes, 'the modulus')] : []),
    ...(isCurve(family) ? [constant('n', family.n, bytesOf(family.n), 'the order of the generator')] : []),
    ...(constants?.c === undefined ? [] : [constant('c', constants.c, bytesOf(constants.c), 'the constant')]),
  ];
}

/** A variable's address in RAM, a table's byte address in flash, or a function's word address, as in C. */
function addressNamed(argument: Argument, { objects, labels, functions }: Symbols): number {
  const [name, offset = '0', ...rest] = argument.value.split('+').map((part) => part.trim());
  const named = <T extends { name: string }>(symbols: T[]): T[] => symbols.filter((one) => one.name === name);
  const addresses = [
    named(objects).map(({ address }) => address),
    named(functions).map(({ start }) => start),
    named(labels).map(({ start }) => 2 * start),
  ].find((found) => found.length > 0);
  if (!addresses) {
    const known = objects.slice(0, 8).map((one) => one.name);
    const hint = known.length > 0 ? `; its variables include ${known.join(', ')}` : '';
    throw argumentError(argument, `names no symbol of the program${hint}`);
  }
  if (new Set(addresses).size > 1)
    throw argumentError(argument, 'names several symbols; give the address itself, as in u16:0x0100');
  if (!WHOLE_NUMBER.test(offset) || rest.length > 0)
    throw argumentError(argument, 'needs a number after its +');
  return addresses[0] + Number(offset);
}

/** Collects the operands of a call, one argument at a time. Each method throws a DescriptionError for a bad one. */
export class Placement {
  private readonly inputs = new Map<string, Operand>();
  private readonly outputs = new Map<string, Operand>();
  private readonly prepared: PreparedOperand[] = [];
  private readonly scratchBuffers: NonNullable<Kernel['scratchBuffers']> = [];
  private readonly passable: (Operand | PreparedOperand)[];

  constructor(
    private readonly operands: Operands,
    private readonly symbols: Symbols,
    private readonly isBigEndian: boolean,
  ) {
    const passed = operands.inputs.filter(({ passing }) => passing !== 'none');
    this.passable = [...passed, ...(operands.prepared ?? []), ...namedConstantsOf(operands)];
  }

  /** Adds argument number `index`, which starts at `register`. */
  add(argument: Argument, index: number, register: number): void {
    const { kind, value } = argument;
    if (value === '') throw new DescriptionError(`argument ${index + 1} is empty`);
    if (kind === 'in') this.fill(argument, index, value, 'input');
    else if (kind === 'out') this.fill(argument, index, value, 'output');
    else if (kind === 'inout') this.addInPlace(argument, index);
    else if (kind === 'scratch') this.addScratch(argument, index);
    else this.addByValue(argument, { argument: index, offset: 0, passing: 'registers', register });
  }

  /** Adds an output that the function leaves in the carry flag, or in the registers from `register` up. */
  addResult(argument: Argument, register: number, isTrueIf: number | undefined): void {
    const output = this.find(argument, argument.value, 'output');
    const isFlag = argument.kind === 'flag';
    if (isFlag ? !output.isBit : output.size > 2)
      throw argumentError(argument, isFlag ? 'is more than one bit' : 'is longer than two bytes');
    const passing = isFlag ? 'carry-flag' : 'registers';
    const location = { argument: -1, offset: 0, passing, register } as const;
    this.place(
      argument,
      { ...output, ...location, ...(!isFlag && output.name === 'valid' && { isTrueIf }) },
      'output',
    );
  }

  /** The operands, in the operation's own order. Those that a function need not have may be missing. */
  finish(): Pick<Kernel, 'inputs' | 'outputs' | 'prepared' | 'scratchBuffers'> {
    const { operands, prepared, scratchBuffers } = this;
    const inputs = operands.inputs.flatMap((input) => {
      const placed = input.passing === 'none' ? input : this.inputs.get(input.name);
      if (!placed && input.role !== 'blind')
        throw new DescriptionError(`no argument holds the input ${input.name}`);
      return placed ?? [];
    });
    const outputs = operands.outputs.flatMap(({ name }) => {
      const placed = this.outputs.get(name);
      const hint = name === 'valid' ? 'out:valid or return:valid' : `out:${name}`;
      if (!placed && !/^(y|carry|[xy][pd])$/.test(name))
        throw new DescriptionError(`no argument holds the output ${name}; add ${hint}`);
      return placed ?? [];
    });
    return { inputs, outputs, prepared, scratchBuffers };
  }

  private find(argument: Argument, name: string, side: 'input' | 'output'): Operand {
    const choices = side === 'input' ? this.passable : this.operands.outputs;
    const operand = choices.find((one) => one.name === name);
    if (operand) return { ...operand, passing: undefined, register: undefined };
    const isOutput = side === 'input' && this.operands.outputs.some((one) => one.name === name);
    const hint = isOutput
      ? `write out:${name} for the output`
      : name.includes(':')
        ? 'the kinds of argument are out, inout, scratch, addr, u8, u16, u32, return and flag'
        : `there are ${choices.map((one) => one.name).join(', ')}`;
    throw argumentError(argument, `names no ${side} of this operation; ${hint}`);
  }

  private place(argument: Argument, operand: Operand | PreparedOperand, side: 'input' | 'output'): void {
    if ('from' in operand) return void this.prepared.push(operand);
    const placed = side === 'input' ? this.inputs : this.outputs;
    if (placed.has(operand.name))
      throw argumentError(argument, `holds the ${side} ${operand.name} a second time`);
    placed.set(operand.name, operand);
  }

  /** One part of a buffer: constant bytes in hex, or an operand that `/BYTES` may pad with zeros. */
  private partOf(argument: Argument, text: string, side: 'input' | 'output'): Operand {
    if (side === 'input' && /^0x([\da-f]{2})+$/i.test(text))
      return { ...constant(text, BigInt(text), text.length / 2 - 1, 'constant bytes'), isBigEndian: true };
    const [name, ...padding] = text.split('/').map((part) => part.trim());
    const operand = this.find(argument, name, side);
    const size = padding.length > 0 ? Number(padding.join('/')) : operand.size;
    if (!Number.isInteger(size) || size < operand.size || size > 2 * operand.size + 8)
      throw argumentError(
        argument,
        `can pad ${name} to between ${operand.size} and ${2 * operand.size + 8} bytes`,
      );
    const isPaddedInput = side === 'input' && size > operand.size;
    return {
      ...operand,
      size,
      ...(isPaddedInput && { below: operand.below ?? 1n << BigInt(8 * operand.size) }),
      ...(this.isBigEndian && { isBigEndian: true }),
    };
  }

  /** Lays the parts one after another in the buffer of argument `index`, and returns their size. */
  private fill(argument: Argument, index: number, parts: string, side: 'input' | 'output'): number {
    let offset = 0;
    for (const text of parts.split('+')) {
      const operand = this.partOf(argument, text.trim(), side);
      this.place(argument, { ...operand, argument: index, offset }, side);
      offset += operand.size;
    }
    return offset;
  }

  /** Without `=OUTPUTS`, outputs replace the inputs of the same names, or else the first output replaces them. */
  private addInPlace(argument: Argument, index: number): void {
    const { outputs } = this.operands;
    const [from, ...to] = argument.value.split('=');
    const areOutputs = from.split('+').every((part) => outputs.some(({ name }) => name === part.trim()));
    this.fill(argument, index, from, 'input');
    this.fill(argument, index, to.length > 0 ? to.join('=') : areOutputs ? from : outputs[0].name, 'output');
  }

  /** Working memory is given by its size, or by the inputs that it holds at first. */
  private addScratch(argument: Argument, index: number): void {
    const { value } = argument;
    const size = WHOLE_NUMBER.test(value) ? Number(value) : this.fill(argument, index, value, 'input');
    if (size < 1 || size > MAX_BUFFER_BYTES)
      throw argumentError(argument, `must have from 1 to ${MAX_BUFFER_BYTES} bytes`);
    this.scratchBuffers.push({ argument: index, size });
  }

  private addByValue(argument: Argument, location: OperandLocation): void {
    const { kind, value } = argument;
    const size = registerCountOf(argument);
    const tooLarge = argumentError(argument, `does not fit in ${8 * size} bits`);
    if (kind === 'addr' || WHOLE_NUMBER.test(value)) {
      const number = BigInt(kind === 'addr' ? addressNamed(argument, this.symbols) : value);
      if (bytesOf(number) > size) throw tooLarge;
      return this.place(
        argument,
        { ...constant(`${kind}:${value}`, number, size, 'a constant'), ...location },
        'input',
      );
    }
    const operand = this.find(argument, value, 'input');
    if (operand.size > size) throw tooLarge;
    const below = operand.size < size ? 1n << BigInt(8 * operand.size) : undefined;
    this.place(argument, { ...operand, ...location, size, ...(below && { below }) }, 'input');
  }
}
