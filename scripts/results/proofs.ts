/** How many kernels are proved, and the proofs of the routines that are no kernels. */
import { isProvable } from '../../web/analysis/proof/limits';
import type { Measurement } from '../../web/analysis/cost/measure';
import { KERNELS } from '../../web/catalog/kernels/kernels';
import { isField } from '../../web/catalog/model/curves';
import type { Kernel } from '../../web/catalog/model/kernel';
import { onlyTestedSubjectOf } from '../../web/lab/proof/wording';
import { groupBy } from '../../web/lib/collections';
import { count } from '../../web/lib/format';
import { markdownTable } from '../markdown';
import { readRoutineProofs } from '../proofs/record';

const subjectOf = (kernel: Kernel): string =>
  isProvable(kernel)
    ? `Arithmetic ${isField(kernel.family) ? 'in prime fields, apart from inversion' : 'on integers'}`
    : onlyTestedSubjectOf(kernel);

export function proofTables(measured: Record<string, Measurement>): Record<string, string> {
  const rowOf = (subject: string, kernels: readonly Kernel[]): string[] => {
    const proved = kernels.filter(({ id }) => measured[id].proof === 'proved').length;
    return [subject, ...[kernels.length, proved, kernels.length - proved].map(count)];
  };
  const provableFirst = KERNELS.toSorted((a, b) => Number(isProvable(b)) - Number(isProvable(a)));
  const groups = [...groupBy(provableFirst, subjectOf)];
  const routines = readRoutineProofs().map(({ image, symbol, claim, calls }) => [
    `\`${symbol}\``,
    `\`${image}\``,
    claim,
    ...['proved', 'open'].map((outcome) =>
      Object.keys(calls)
        .filter((call) => calls[call] === outcome)
        .map((call) => `(${call})`)
        .join(' '),
    ),
  ]);
  const width = routines.some((row) => row.at(-1)) ? 5 : 4;
  return {
    proofs: markdownTable(
      ['Subject', 'Kernels', 'Proved', 'Only tested'],
      [...groups.map(([subject, kernels]) => rowOf(subject, kernels)), rowOf('All', KERNELS)],
    ),
    routines: markdownTable(
      ['Routine', 'Image', 'Claim', 'Proved for the calls', 'Open for the calls'].slice(0, width),
      routines.map((row) => row.slice(0, width)),
      width,
    ),
  };
}
