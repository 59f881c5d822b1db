/** The tables of Optimal Prime Fields: a row for each method, and a column for each length. */
import { OPF_SIZES } from '../../avr-src/curves/opf';
import { rootOf } from '../../web/analysis/base/calls';
import { groupBy } from '../../web/lib/collections';
import { count, percent } from '../../web/lib/format';
import { trafficOf } from '../../web/analysis/product/montgomery';
import { profileOf } from '../../web/analysis/cost/profile';
import { type Series, seriesNameOf } from '../../web/run/lengths';
import type { Run } from '../../web/run/run';
import { withPublished, markdownTable } from '../markdown';

const LENGTHS = [64, 384, 512, 1024, 2048];

const headings = (lengths: number[]): string[] => lengths.map((bits) => `${count(bits)} bits`);

/** `runs` are those of the kernels of a fixed length. */
export function opfTables(runs: Run[], all: Series[]): Record<string, string> {
  const methods = [
    ...groupBy(runs, ({ kernel }) => `\`${kernel.family.id.replace(/\d+/, '…')}/${seriesNameOf(kernel)}\``),
  ];
  const sizes = headings(OPF_SIZES.map(({ bits }) => bits));
  const byLength = (cell: (run: Run) => string, rows = methods): string =>
    markdownTable(
      ['Kernel', ...sizes],
      rows.map(([name, methodRuns]) => [name, ...methodRuns.map(cell)]),
    );

  const accesses = (run: Run): string => {
    const traffic = run.kernel.published?.traffic;
    const { loads, stores } = trafficOf(run, rootOf(run), traffic?.phase ?? '');
    return `${withPublished(loads[0], traffic?.loads)}; ${withPublished(stores[0], traffic?.stores)}`;
  };
  const overhead = (name: string): string => {
    const run = runs.find(({ kernel }) => seriesNameOf(kernel) === name) as Run;
    return percent(profileOf(run).loopCycles / run.cycles);
  };
  return {
    'opf-cycles': byLength(({ cycles, kernel }) => withPublished(cycles, kernel.published?.cycles)),
    'opf-memory': byLength(
      ({ figures, recording }) =>
        `${count(figures.flashBytes)}; ${count(figures.staticRamBytes + recording.stackBytes)}`,
    ),
    'opf-traffic': byLength(
      accesses,
      methods.filter(([, methodRuns]) => methodRuns[0].kernel.published?.traffic),
    ),
    'opf-lengths': markdownTable(
      ['Kernel', ...headings(LENGTHS), `Loop overhead at ${sizes[0]}`],
      all
        .filter(({ isRolled }) => isRolled)
        .map(({ name, samples }) => [
          `\`opf/${name}\``,
          ...samples.filter(({ bits }) => LENGTHS.includes(bits)).map(({ cycles }) => count(cycles)),
          overhead(name),
        ]),
    ),
  };
}
