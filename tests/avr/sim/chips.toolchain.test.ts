import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { buildSimavr } from '../../../scripts/simavr/simavr';
import { callsAt, symbolOf } from '../../../web/analysis/base/calls';
import { executedInstructions, profileOf } from '../../../web/analysis/cost/profile';
import { listingOf } from '../../../web/analysis/debugger/listing';
import { regionsAt } from '../../../web/analysis/debugger/memory';
import { powerOf } from '../../../web/analysis/leaks/power';
import { CHIPS } from '../../../web/avr/isa/chips';
import { Machine } from '../../../web/avr/sim/machine';
import { BUILT_IN } from '../../../web/catalog/catalog';
import { sum } from '../../../web/lib/collections';
import { executeOn } from '../../../web/run/execute';
import { compile, FAR } from '../../support/avr/compile';
import { built, loaded } from '../../support/lab';
import { scratchFolder } from '../../support/scratch';

const folder = scratchFolder();
const simavr = buildSimavr(folder);
const ALL = Object.values(CHIPS);
const MIXED = [12, 36, 7 ^ 0x5a, 33, 36, 25, 255 - 11, 144, 4];

async function runFor(chip, flags) {
  const { elf } = compile(folder, 'chips.c', `-mmcu=${chip} -std=gnu11 -DFILLER=${FAR[chip]} ${flags}`);
  return (await built(loaded({ entry: 'mul', as: 'mp8/mul' }, elf))).run;
}

test.each(ALL)('the figures of the $title are those of avr-libc’s header', (chip) => {
  const macros = execFileSync('avr-gcc', [`-mmcu=${chip.id}`, '-E', '-dM', '-'], {
    input: '#include <avr/io.h>',
    encoding: 'utf8',
  });
  const valueOf = (name) =>
    new RegExp(`#define ${name} (.*)`)
      .exec(macros)?.[1]
      .match(/\w+/g)
      .reduce((product, factor) => product * Number(factor), 1);
  const registers = [...macros.matchAll(/_SFR_MEM8 ?\((0x\w+)\)/gi)].map(([, address]) => Number(address));
  expect(chip).toMatchObject({
    flashWords: (valueOf('FLASHEND') + 1) / 2,
    ioEnd: Math.max(...registers) + 1,
    ramStart: valueOf('RAMSTART'),
    ramEnd: valueOf('RAMEND') + 1,
    pcBytes: valueOf('__AVR_3_BYTE_PC__') ? 3 : 2,
    family: valueOf('__AVR_ARCH__'),
    vectors: valueOf('_VECTORS_SIZE') / 4,
  });
});

describe.each(ALL)('on the $title', ({ id, pcBytes, flashWords }) => {
  test.each(['-O0', '-Os', '-Os -mcall-prologues', '-O2 -mrelax'])(
    'C that is built with %s gives simavr’s registers, RAM and cycles on both engines',
    async (flags) => {
      const run = await runFor(id, flags);
      const { program, reference, request, kernel } = run;
      const theirs = simavr(program, run.recording.snapshots[0]);
      for (const engine of ['wasm', 'avr8js']) {
        const result = executeOn(program, reference, request, { engine, catalog: BUILT_IN.with(kernel) });
        const { data } = result.recording.final;
        expect({
          matches: result.matches,
          cycles: result.cycles,
          translated: result.engine.translatedCycles,
          differsAt: theirs.data.findIndex((byte, address) => byte !== data[address]),
          mixed: [...data.subarray(program.addressOf('mixed')).subarray(0, MIXED.length)],
        }).toEqual({
          matches: true,
          cycles: theirs.cycles,
          translated: engine === 'wasm' ? theirs.cycles : 0,
          differsAt: -1,
          mixed: MIXED,
        });
        expect(result.recording.calls).toEqual(run.recording.calls);
      }
    },
  );

  test('the program does reach far flash, tables, pointers, helpers and small frames', async () => {
    const run = await runFor(id, '-Os -mcall-prologues');
    const executed = executedInstructions(run);
    const far = pcBytes === 3 ? 'e' : '';
    expect(executed.map(({ form }) => form.mnemonic)).toEqual(
      expect.arrayContaining([`${far}icall`, `${far}ijmp`, flashWords > 0x8000 ? 'elpm' : 'lpm']),
    );
    expect(executed.map(({ pc }) => run.program.functionAt(pc)?.name)).toEqual(
      expect.arrayContaining(['__prologue_saves__', '__epilogue_restores__', '__tablejump2__']),
    );
    expect(2 * run.program.functionNamed('mul').start).toBeGreaterThan(FAR[id]);
    const comments = listingOf(run, run.program.functionNamed('__prologue_saves__')).map(
      ({ comment }) => comment,
    );
    expect(comments).toEqual(expect.arrayContaining(['SPL', 'SPH', 'SREG']));
    const plain = executedInstructions(await runFor(id, '-Os'));
    expect(plain.some(({ form, k, nextPc }) => form.effect === 'call' && k === nextPc)).toBe(true);
  });

  test.each(['-Os', '-Os -mcall-prologues'])(
    'the profile and the listing of a build with %s add up',
    async (flags) => {
      const run = await runFor(id, `${flags} -fno-optimize-sibling-calls`);
      const { functions } = profileOf(run);
      expect(Object.fromEntries(functions.map(({ name, calls }) => [name, calls]))).toEqual({
        mul: 1,
        choose: 9,
        add_to: 10,
        square: 1,
        small_frame: 1,
        many_arguments: 1,
        product: 1,
      });
      expect(sum(functions.map(({ selfCycles }) => selfCycles))).toBe(run.cycles);
      const rows = listingOf(run, run.program.functionNamed('small_frame'));
      expect(rows.at(-1).total).toBe(functions.find(({ name }) => name === 'small_frame').cycles);
    },
  );

  test('the timeline, the call stack and the power trace follow a run', async () => {
    const run = await runFor(id, '-Os');
    const machine = new Machine(run.program);
    machine.restore(run.recording.snapshots[0]);
    while (machine.cycle < run.cycles) {
      const { pc, cycle } = machine;
      machine.step();
      expect(run.timeline.stateAt(machine.cycle - 1)).toMatchObject({ pc, cycle });
    }
    const breakpoints = [run.program.functionNamed('product').start];
    const cycle = run.timeline.findStop(0, 1, { breakpoints, watchpoints: [] }, { engine: 'wasm' });
    expect(callsAt(run, cycle).map((call) => symbolOf(run, call))).toEqual(['mul', 'product']);
    const { ramEnd } = run.program.chip;
    expect(regionsAt(run, 5, ramEnd - 1 - pcBytes).at(-1)).toMatchObject({ name: 'stack', size: pcBytes });
    expect(powerOf(run, 'weight').filter(Boolean).length).toBeGreaterThan(run.cycles / 2);
  });
});
