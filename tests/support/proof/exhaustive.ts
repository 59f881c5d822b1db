/** Builds a small program, and runs it on every input. Nothing here shares code with the prover. */
import { Program } from '../../../web/avr/formats/program';
import { SREG } from '../../../web/avr/isa/chip';
import { Machine, Trap } from '../../../web/avr/sim/machine';
import { describedKernel } from '../../../web/catalog/user/description';
import { mod } from '../../../web/lib/bigint';
import { range } from '../../../web/lib/collections';
import { initialState, layOut } from '../../../web/run/call';
import { returnPcOf, withCaller } from '../../../web/run/caller';
import { assembled } from '../lab';
import { REGISTERS } from './idioms';

const MOST_STEPS = 5000;
const PINB = 0x36;

/** A and B are the inputs, or the two bytes of one. With only one byte, B is a copy of A. */
export function sourceOf({ lines, as }) {
  const second = { sqr: 'mov B, A', reduce: 'ld B, X' }[as.split('/')[1]] ?? 'movw XL, r20 $ ld B, X';
  return [
    ...Object.entries(REGISTERS).map(([name, number]) => `#define ${name} r${number}`),
    `f: clr ZERO $ movw ZL, r24 $ movw XL, r22 $ ld A, X+ $ ${second}`,
    ...lines,
    `st Z+, LO $ ${as.startsWith('mp') ? 'st Z, HI' : 'nop'} $ ret`,
  ].join('\n');
}

const boundOf = (number) => (number === undefined ? undefined : BigInt(number));

/** The subject with its kernel and its program, unless it does not assemble. */
export function compiled(subject) {
  const { as, p, below, inputsBelow, resultBelow } = subject;
  const { parts } = assembled(sourceOf(subject));
  if (!parts) return undefined;
  const functions = [{ name: 'f', start: 0, end: parts.flashBytes / 2 }];
  const description = { entry: 'f', as, modulus: p && `0x${p.toString(16)}` };
  const usual = describedKernel({
    id: 'lab/small',
    title: 'small',
    description,
    parts: { ...parts, functions },
  });
  const kernel = {
    ...usual,
    inputs: usual.inputs.map((input) => ({ ...input, below: boundOf(below) })),
    inputsBelow: boundOf(inputsBelow),
    resultBelow: boundOf(resultBelow),
  };
  return { ...subject, kernel, program: withCaller(new Program({ ...parts, functions }), 'f') };
}

/**
 * Returns a function from the inputs to the result, which is undefined if the call traps or does not end. Whatever
 * the caller does not set changes from call to call.
 * @param neverSet the result is also undefined if one of these instructions sets a carry that nothing reads
 */
export function runnerOf({ kernel, program }, neverSet = []) {
  const layout = layOut(kernel, program);
  const start = initialState(kernel, program, layout, { a: 0n, b: 0n });
  const machine = new Machine(program, layout.end);
  machine.restore(start);
  const { data } = machine;
  const entry = { ...start, data: start.data.slice(0, 0x100) };
  const [r, a, b = a + 1] = layout.pointers;
  const registers = range(32).filter((n) => n !== 1 && (n < 20 || n > 25));
  const unset = [...registers, PINB, SREG, r, r + 1, 0x400, 0x401, 0x500];
  const returnPc = returnPcOf(program.chip);
  let noise = 1;

  return (low, high) => {
    machine.restore(entry);
    for (const address of unset) data[address] = (noise = Math.imul(noise, 1664525) + 1013904223) >>> 24;
    data[SREG] &= 0x7f;
    [data[a], data[b]] = [low, high];
    let isUnread = false;
    try {
      for (let steps = 0; machine.pc !== returnPc; steps++) {
        const { pc } = machine;
        if (isUnread) {
          const { flagsRead, flagsWritten, effect } = machine.next.form;
          isUnread = !flagsRead.includes('C') && effect !== 'input';
          if (isUnread && (flagsWritten.includes('C') || effect === 'return')) return undefined;
        }
        machine.step();
        if (steps > MOST_STEPS) return undefined;
        isUnread ||= machine.carry === 1 && neverSet.includes(pc);
      }
    } catch (error) {
      if (error instanceof Trap) return undefined;
      throw error;
    }
    return kernel.outputs[0].size === 1 ? data[r] : data[r] + 256 * data[r + 1];
  };
}

/** Every input in the subject's range, with the two bytes that hold it. */
export function* inputsOf({ kernel: { inputs }, below, inputsBelow }) {
  const limit = Math.min(below ?? inputsBelow ?? 256, 256 ** inputs[0].size);
  for (let a = 0; a < limit; a++)
    for (let b = 0; b < (inputs.length > 1 ? limit : 1); b++) yield { a, b, bytes: [a & 255, b + (a >> 8)] };
}

/** The first input on which the claim is false, or on which one of the carries is set. */
export function counterexampleOf(subject, neverSet = []) {
  const { p: modulus = 0x10000, resultBelow = Infinity } = subject;
  const terms = subject.terms.map(([k, ...names]) => ({ k: Number(mod(k, BigInt(modulus))), names }));
  const run = runnerOf(subject, neverSet);
  for (const input of inputsOf(subject)) {
    const found = run(...input.bytes);
    let expected = 0;
    for (const { k, names } of terms) expected += names.reduce((x, name) => (x * input[name]) % modulus, k);
    if (!(found < resultBelow && (found - expected) % modulus === 0)) return { ...input, found };
  }
  return undefined;
}

/**
 * The subject with the claim that its result is a constant, or one of its inputs, if that holds on some random inputs.
 * Such a claim is true, or else false on few inputs, and so is the kind that a faulty prover would accept.
 */
export function withLikelyClaim(dice, subject) {
  const run = runnerOf(subject);
  const limit = subject.below ?? 256;
  const samples = Array.from({ length: 12 }, () => [dice.below(limit), dice.below(limit)]);
  const results = samples.map((bytes) => run(...bytes));
  if (results.includes(undefined)) return undefined;
  if (results.every((result) => result === results[0])) return { ...subject, terms: [[BigInt(results[0])]] };
  return results.every((result, i) => result === samples[i][0])
    ? { ...subject, terms: [[1n, 'a']] }
    : undefined;
}
