/** Formats the verdict on a user's kernel as text. */
import type { Judged } from '../library/judge';
import { type LeakFinding, linePcOf } from '../web/analysis/leaks/tracking';
import { addressesText, branchesText, oneForEachLine } from '../web/lab/verdict/branches';
import type { Results } from '../web/lab/verdict/results';
import type { Verdict } from '../web/lab/verdict/verdict';
import {
  CARRIES_NOT_TRACKED,
  carriesText,
  changeText,
  CONVENTION_KEPT,
  COST_TITLES,
  overlapsText,
  passedText,
  productsText,
  rangesText,
  unfinishedText,
  whereIs,
} from '../web/lab/verdict/wording';
import { count, sentence } from '../web/lib/format';
import type { Run } from '../web/run/run';
import { verdictProofLines } from './proof-text';
import { failureLines, headingOf, line } from './report-lines';
import { table } from './table';

const MAX_LISTED = 3;
const MAX_LEAKS_LISTED = 5;

function carryLines({ program, kernel }: Run, { carries }: Results): string[] {
  if (kernel.build?.curveProgram) return [];
  if (!carries) return [line('note', CARRIES_NOT_TRACKED)];
  const { oneWay } = carries;
  const places = [...new Set(oneWay.map(({ pc, always }) => `${whereIs(program, pc)} (always ${always})`))];
  const more = places.length > MAX_LISTED ? ` and ${count(places.length - MAX_LISTED)} more` : '';
  const text = carriesText(carries);
  if (oneWay.length > 0)
    return [line('note', text), line('', `See ${places.slice(0, MAX_LISTED).join(', ')}${more}.`)];
  return text ? [line('ok', text)] : [];
}

function resultLines({ run, verdict: { results, suggestion }, proof }: Judged): string[] {
  const { failure } = results;
  if (failure) return failureLines(run, failure, 'WRONG', suggestion);
  const [unfinished, ranges] = [unfinishedText(results), rangesText(run.kernel, results)];
  return [
    line('ok', passedText(results)),
    ...(unfinished ? [line('note', `${unfinished} Raise --budget to test those too.`)] : []),
    // What the tests saw of the carries matters only if there is no proof.
    ...(proof?.outcome === 'proved' ? [] : carryLines(run, results)),
    ...(ranges ? [line('ok', ranges)] : []),
  ];
}

const overlapLines = ({ overlaps, failure }: Results): string[] =>
  overlaps.length === 0 || failure?.overlap
    ? []
    : [line(overlaps.some((one) => one.failure) ? 'note' : 'ok', overlapsText(overlaps))];

function costLines({ cost, rival, results }: Verdict): string[] {
  if (!cost) return [];
  const keys = Object.keys(COST_TITLES) as (keyof typeof COST_TITLES)[];
  const { min = 0, max = 0 } = results.cycles ?? {};
  const rivalRows = rival && [
    [rival.kernel, ...keys.map((key) => count(rival[key]))],
    ['Difference', ...keys.map((key) => changeText(cost[key], rival[key]))],
  ];
  return [
    '',
    table(
      ['', ...Object.values(COST_TITLES)],
      [['Your kernel', ...keys.map((key) => count(cost[key]))], ...(rivalRows ?? [])],
      1,
    ),
    ...(min < max ? [`Its cycles vary with the inputs, from ${count(min)} to ${count(max)}.`] : []),
    ...(rival ? [] : ['The catalogue has no kernel for this job and size.']),
  ];
}

function leakLines({ program }: Run, { secretBranches, secretAddresses }: Verdict): string[] {
  const lineFor = (text: string, findings: LeakFinding[]): string => {
    const places = oneForEachLine(program, findings).map((one) => whereIs(program, linePcOf(one)));
    const more =
      places.length > MAX_LEAKS_LISTED ? ` and ${count(places.length - MAX_LEAKS_LISTED)} more` : '';
    return places.length > 0
      ? line('note', `${text} See ${places.slice(0, MAX_LEAKS_LISTED).join(', ')}${more}.`)
      : line('ok', text);
  };
  return [
    lineFor(branchesText(secretBranches), secretBranches),
    ...(secretAddresses ? [lineFor(addressesText(secretAddresses), secretAddresses)] : []),
  ];
}

export function verdictText(judged: Judged): string {
  const { run, verdict } = judged;
  const { kernel, program } = run;
  const { violations, products } = verdict;
  const hasEveryProduct = products && products.missing.length + products.repeated.length === 0;
  return [
    headingOf(run),
    '',
    ...resultLines(judged),
    ...verdictProofLines(judged),
    ...overlapLines(verdict.results),
    ...violations.map(({ message, pc }) =>
      line('WRONG', `${sentence(message)} See ${whereIs(program, pc)}.`),
    ),
    ...(violations.length === 0 && !verdict.results.failure?.trap ? [line('ok', CONVENTION_KEPT)] : []),
    ...(products ? [line(hasEveryProduct ? 'ok' : 'note', productsText(products, kernel))] : []),
    ...(verdict.cost ? leakLines(run, verdict) : []),
    ...costLines(verdict),
  ].join('\n');
}
