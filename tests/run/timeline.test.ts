import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Machine } from '../../web/avr/sim/machine';
import { returnPcOf } from '../../web/run/caller';
import { DEFAULT_CHIP } from '../../web/avr/isa/chips';
import { SNAPSHOT_INTERVAL } from '../../web/run/record';
import { stopTest } from '../../web/run/breakpoints';
import { SEED } from '../support/kernels/operands';
import { runOf } from '../support/runs';

const run = await runOf('p256/smul/coz-ladder');
const { timeline, recording, program } = run;
const summary = ({ cycle, pc, data }) => ({ cycle, pc, data: Buffer.from(data).toString('base64') });

describe('against one machine stepped through the whole ladder', () => {
  const nearSnapshots = recording.snapshots
    .slice(1, 20)
    .flatMap(({ cycle }, i) => [cycle - 1, cycle, (i + 1) * SNAPSHOT_INTERVAL]);
  const edges = [0, 1, 3, 4, 5, run.cycles - 4, run.cycles - 1];
  const anywhere = fc.sample(fc.noBias(fc.nat(run.cycles - 1)), { seed: SEED, numRuns: 150 });
  const cycles = [...new Set([...anywhere, ...edges, ...nearSnapshots])];

  const stepped = new Map();
  const counts = new Uint32Array(recording.counts.length);
  const cyclesAt = new Uint32Array(counts.length);
  const machine = new Machine(program);
  machine.restore(recording.snapshots[0]);
  const wanted = cycles.toSorted((a, b) => b - a);
  for (const end = returnPcOf(DEFAULT_CHIP); machine.pc !== end;) {
    const { pc, cycle } = machine;
    const before = cycle + 5 > wanted[wanted.length - 1] ? machine.save() : undefined;
    machine.step();
    counts[pc]++;
    cyclesAt[pc] += machine.cycle - cycle;
    while (wanted[wanted.length - 1] < machine.cycle) stepped.set(wanted.pop(), before);
  }

  test('seeking to any cycle, in any order, gives the state that stepping gave', () => {
    expect(stepped.size).toBe(cycles.length);
    for (const cycle of cycles)
      expect(summary(timeline.stateAt(cycle)), `cycle ${cycle}`).toEqual(summary(stepped.get(cycle)));
  });

  test('running ends in the state that stepping ended in, with the same counts', () => {
    expect(summary(recording.final)).toEqual(summary(machine.save()));
    expect(summary(timeline.stateAt(Infinity))).toEqual(summary(recording.final));
    expect(
      counts.findIndex(
        (count, pc) => count !== recording.counts[pc] || cyclesAt[pc] !== recording.cyclesAt[pc],
      ),
    ).toBe(-1);
    expect(recording.classCycles.flat().reduce((a, b) => a + b)).toBe(run.cycles);
  });
});

describe.each(['avr8js', 'wasm'])('on %s', (engine) => {
  const finder = (pc) => (from, direction, limit) =>
    timeline.findStop(from, direction, { breakpoints: [pc], watchpoints: [] }, { engine, limit });

  test('a breakpoint is found at each call in turn, forwards and backwards', () => {
    const { start } = program.functionNamed('p256_coz_add_rsr');
    const entries = recording.calls.filter(({ target }) => target === start).map((call) => call.start + 4);
    const find = finder(start);
    expect(find(0, 1)).toBe(entries[0]);
    expect(find(entries[0], 1)).toBe(entries[1]);
    expect(find(entries[100], -1)).toBe(entries[99]);
    expect(find(entries[0], -1)).toBeUndefined();
    expect(find(entries.at(-1), 1)).toBeUndefined();
    expect(find(entries[0], 1, entries[1] - 1)).toBeUndefined();
  });

  test('a watchpoint is found where a replay finds it, whatever writes the byte', () => {
    const [result] = recording.calls[0].pointers;
    const { k: scratch } = program
      .instructionsOf(program.functionNamed('p256_mul_rsr'))
      .find(({ form }) => form.mnemonic === 'sts');
    const { start: breakpoint } = program.functionNamed('p256_coz_add_rsr');
    const from = run.cycles - 60_000;
    for (const address of [5, scratch, result, 0x10ff - recording.stackBytes + 1, 0x1040]) {
      for (const [direction, breakpoints] of [
        [1, []],
        [-1, [breakpoint]],
      ]) {
        const stops = { breakpoints, watchpoints: [address] };
        expect(timeline.findStop(from, direction, stops, { engine })).toBe(
          timeline.find(from, direction, stopTest(stops)),
        );
      }
    }
  });

  test('a breakpoint in the middle of a block is found where a replay finds it', () => {
    const { pc } = program.instructionsOf(program.functionNamed('p256_sqr_rsr'))[1000];
    for (const from of fc.sample(fc.noBias(fc.nat(run.cycles)), { seed: SEED, numRuns: 10 }))
      for (const direction of [1, -1])
        expect(finder(pc)(from, direction)).toBe(timeline.find(from, direction, (next) => next.pc === pc));
  });
});

test('a watchpoint sees the stack, which the hooks of avr8js do not', () => {
  const at = timeline.findStop(0, 1, { breakpoints: [], watchpoints: [0x10fd] }, { engine: 'wasm' });
  expect(program.at(timeline.stateAt(at).pc).form.mnemonic).toBe('push');
  expect(at).toBe(4);
});
