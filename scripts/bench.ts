/** Measures speed and memory, and fails if a figure is over its limit. `--write` puts them in the docs. */
import { availableParallelism, cpus } from 'node:os';
import { pageFigures } from './bench/page';
import { timelineFigures } from './bench/timeline';
import { fillIn, markdownTable } from './markdown';

const figures = [...(await timelineFigures()), ...(await pageFigures())];
const table = markdownTable(
  ['Figure', 'Measured', 'Limit', 'From'],
  figures.map(({ name, value, limit, unit, detail = '' }) => [
    name,
    `${Number(value.toPrecision(value < 100 ? 2 : 3))}${unit}${value > limit ? ', **over**' : ''}`,
    `${limit}${unit}`,
    detail,
  ]),
);
const report = `${table}\n\nOn ${availableParallelism()} cores of an ${cpus()[0].model}, with Node ${process.versions.node}.`;

console.log(report);
if (process.argv.includes('--write')) await fillIn('docs/performance.md', { figures: report });
process.exitCode = figures.some(({ value, limit }) => value > limit) ? 1 : 0;
