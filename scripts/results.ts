/** Runs every kernel's example, and writes the figures into docs/results.md and the README. */
import { libraryIn } from '../cli/assets';
import { CLASS_TITLES, count, duration, percent, signedCount } from '../web/analysis/format';
import { measure, type Measurement } from '../web/analysis/measure';
import { CYCLE_CLASSES } from '../web/avr/instructions';
import { JOBS, KERNELS } from '../web/catalog/catalog';
import { OPERATION_TITLES } from '../web/catalog/kernel';
import { execute } from '../web/run/execute';
import { openRun } from '../web/run/run';
import { fillIn, markdownTable } from './markdown';

const library = libraryIn();
const measured: Record<string, Measurement> = {};
for (const kernel of KERNELS) {
  measured[kernel.id] = measure(
    await openRun(library, await execute(library, { kernel: kernel.id, inputs: {}, raw: false })),
  );
  if (measured[kernel.id].reference !== 'match') throw new Error(`${kernel.id} disagrees with the reference`);
}
const all = Object.values(measured);
const races = JOBS.map(([ours, baseline]) => ({
  title: `${ours.family.title} ${OPERATION_TITLES[ours.operation].toLowerCase()}`,
  counts: ours.published?.counts ?? 'cycles',
  ours: measured[ours.id],
  baseline: measured[baseline.id],
}));
const orBlank = (value?: number): string => (value === undefined ? '' : count(value));

const cycles = markdownTable(
  ['Kernel', 'Cycles', 'Body', 'Published', 'By', 'Ours / published', 'Time'],
  all.map(({ kernel, cycles, bodyCycles, published, seconds }) => [
    `\`${kernel}\``,
    count(cycles),
    count(bodyCycles),
    `${orBlank(published?.cycles)}${published?.counts === 'bodyCycles' ? ' (body)' : ''}`,
    published?.source ?? '',
    published?.ratio.toFixed(3) ?? '',
    duration(seconds),
  ]),
);

const savings = markdownTable(
  ['RSR less baseline', ...CYCLE_CLASSES.map((name) => CLASS_TITLES[name]), 'Saving', 'Published saving'],
  races.map(({ title, ours, baseline }) => [
    title,
    ...CYCLE_CLASSES.map((name) => signedCount(ours.bodyByClass[name] - baseline.bodyByClass[name])),
    percent(1 - ours.bodyCycles / baseline.bodyCycles),
    ours.published && baseline.published
      ? percent(1 - ours.published.cycles / baseline.published.cycles)
      : '',
  ]),
);

const memory = markdownTable(
  ['Kernel', 'Flash', 'Published flash', 'Static RAM', 'Stack'],
  all.map(({ kernel, flashBytes, published, staticRamBytes, stackBytes }) => [
    `\`${kernel}\``,
    ...[flashBytes, published?.flashBytes, staticRamBytes, stackBytes].map(orBlank),
  ]),
);

const headline = markdownTable(
  ['', 'RSR, here', 'RSR, published', 'Karatsuba then reduce, here'],
  races.flatMap(({ title, counts, ours, baseline }) => [
    [
      `${title}, ${counts === 'cycles' ? 'cycles' : 'body cycles'}`,
      ...[ours[counts], ours.published?.cycles, baseline[counts]].map(orBlank),
    ],
    ...(ours.published?.flashBytes
      ? [
          [
            `${title}, bytes of flash`,
            ...[ours.flashBytes, ours.published.flashBytes, baseline.flashBytes].map(orBlank),
          ],
        ]
      : []),
  ]),
);

await fillIn('docs/results.md', { cycles, savings, memory });
await fillIn('README.md', { headline });
