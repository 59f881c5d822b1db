/** The part of a user's catalogue entry that says how their function is called. */
import { CONVENTIONS } from '../../avr/isa/conventions';
import type { Kernel } from '../model/kernel';
import { type Argument, argumentsOf, isResult, MAX_ARGUMENTS_LENGTH, parseArguments } from './arguments';
import type { Description } from './build';
import { DescriptionError } from './error';
import { type Operands, Placement, type Symbols } from './placement';
import { validRegisters } from './registers';

type Signature = Operands & Pick<Kernel, 'returnsStatus'>;

/** The description's arguments, or else the operation's usual ones. */
export function describedArguments(signature: Signature, { args }: Description): Argument[] {
  if (args === undefined) return argumentsOf(signature);
  if (args.length > MAX_ARGUMENTS_LENGTH)
    throw new DescriptionError(`the arguments have more than ${MAX_ARGUMENTS_LENGTH} characters`);
  const list = parseArguments(args);
  // A verifier with no output says by its return value whether the signature is valid.
  const lacksValid =
    signature.outputs[0].name === 'valid' && !list.some(({ value }) => /\bvalid\b/.test(value));
  return lacksValid ? [...list, { kind: 'return', value: 'valid' }] : list;
}

/** The low byte of the return value that means success. */
function successByteOf(success: number): number {
  if (!Number.isInteger(success) || success < -128 || success > 255)
    throw new DescriptionError(
      'the value that means success must be a whole number from −128 to 255, or none',
    );
  return success & 0xff;
}

export function callingOf(
  signature: Signature,
  description: Description,
  symbols: Symbols,
): Pick<Kernel, 'inputs' | 'outputs'> & Partial<Kernel> {
  const { convention, byteOrder, success = signature.returnsStatus ? 0 : 'none' } = description;
  const list = describedArguments(signature, description);
  const passed = list.filter((argument) => !isResult(argument));
  const registers = validRegisters(passed, description);
  const successByte = success === 'none' ? undefined : successByteOf(success);

  const placement = new Placement(signature, symbols, byteOrder === 'big');
  passed.forEach((argument, i) => placement.add(argument, i, registers[i]));
  for (const result of list.filter(isResult))
    placement.addResult(result, CONVENTIONS[convention ?? 'avr-gcc'].returnRegister, successByte);

  const returned = list.filter(({ kind }) => kind === 'return');
  if (returned.length > 1) throw new DescriptionError('a function has only one return value');
  if (returned.some(({ value }) => value !== 'valid') && typeof description.success === 'number')
    throw new DescriptionError(`the return value is ${returned[0].value}, so it cannot also mean success`);
  const returnsStatus = successByte !== undefined && returned.length === 0;
  return {
    ...placement.finish(),
    convention,
    registers,
    returnsStatus,
    success: returnsStatus ? successByte : undefined,
  };
}
