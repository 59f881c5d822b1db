import { expect, test } from 'vitest';
import { replay } from '../../web/run/replay';
import { runOf } from '../support/runs';

const run = await runOf('p256/inv/fermat');

/** The first and last cycle of each instruction that a replay shows. */
function spansSeen(options, isDone) {
  const spans = [];
  const before = ({ cycle }) => spans.push({ start: cycle });
  const after = ({ cycle }) => (spans.at(-1).end = cycle);
  replay(run, { before, after, isDone }, options);
  return spans;
}

test('a replay shows every instruction once, reports its progress, and ends in the recorded state', () => {
  const counts = new Uint32Array(run.recording.counts.length);
  const progress = [];
  const machine = replay(
    run,
    { before: ({ pc }) => counts[pc]++ },
    { onProgress: (cycle) => progress.push(cycle) },
  );
  expect(counts).toEqual(run.recording.counts);
  expect(machine.save()).toEqual(run.recording.final);
  expect(progress.length).toBeGreaterThan(1);
  expect(progress.at(-1)).toBe(run.cycles);
});

test('a window shows just the instructions that start in it, wherever its edges fall', () => {
  const all = spansSeen({ window: { start: 0, end: 20_000 } });
  for (const start of [0, 1, 3, 4, 16_383, 16_384, 16_385, 16_390]) {
    const end = start + 50;
    expect(spansSeen({ window: { start, end } })).toEqual(
      all.filter((span) => start <= span.start && span.start < end),
    );
  }
});

test('a window past the end of the run stops at the return', () => {
  const window = { start: run.cycles - 4, end: run.cycles + 100 };
  expect(spansSeen({ window })).toEqual([{ start: run.cycles - 4, end: run.cycles }]);
});

test('an observer can end a replay early', () => {
  const stopped = spansSeen({}, ({ cycle }) => cycle >= 100);
  expect(stopped).toEqual(spansSeen({ window: { start: 0, end: 100 } }));
});
