/** Formats the verdict on a user's kernel as text. */
import type { Moment } from '../web/analysis/dataflow/flow';
import { branchesText } from '../web/lab/verdict/branches';
import type { Failure } from '../web/lab/verdict/failure';
import type { Results } from '../web/lab/verdict/results';
import type { Verdict } from '../web/lab/verdict/verdict';
import {
  CARRIES_NOT_TRACKED,
  carriesText,
  changeText,
  CONVENTION_KEPT,
  COST_TITLES,
  droppedCarryText,
  failingInputsText,
  failureText,
  inputTextsOf,
  lateReadText,
  overlapsText,
  passedText,
  productsText,
  rangesText,
  unfinishedText,
  whereIs,
} from '../web/lab/verdict/wording';
import { count, sentence } from '../web/lib/format';
import type { Run } from '../web/run/run';
import { flagsOf } from './description-flags';
import { table } from './table';

const line = (mark: 'ok' | 'WRONG' | 'note' | '', text: string): string => `${mark.padEnd(6)} ${text}`;

const MAX_LISTED = 3;

function failureLines(
  { kernel, program }: Run,
  failure: Failure,
  suggestion: Verdict['suggestion'],
): string[] {
  const { trap, wrongByte, droppedCarry, overlap, inputs } = failure;
  const at = (moment: Moment | undefined, text: string): string[] =>
    moment ? [`${text} ${whereIs(program, moment.pc)}, cycle ${count(moment.cycle)}.`] : [];
  const details = [
    ...at(trap, 'That is at'),
    ...at(wrongByte?.lastWrite, 'It was last written at'),
    ...(droppedCarry ? at(droppedCarry, `${droppedCarryText(program, droppedCarry)} That is at`) : []),
    ...(overlap ? at(overlap.failure?.lateRead, `${lateReadText(overlap)} That is at`) : []),
    failingInputsText(failure),
    ...Object.entries(inputTextsOf(kernel, inputs)).map(([name, text]) => `  ${name} = ${text}`),
    ...(failure.fedBack
      ? [`If its callers reduce each result, say so with ${flagsOf({ inputsBelow: 'p' })}.`]
      : []),
    ...(trap?.isEndless ? ['If it is only slow, raise --max-cycles.'] : []),
    ...(suggestion ? [`${suggestion.message} Try ${flagsOf(suggestion.change)}.`] : []),
  ];
  return [line('WRONG', failureText(failure)), ...details.map((text) => line('', text))];
}

function carryLines({ program }: Run, { carries }: Results): string[] {
  if (!carries) return [line('note', CARRIES_NOT_TRACKED)];
  const { oneWay } = carries;
  const places = [...new Set(oneWay.map(({ pc, always }) => `${whereIs(program, pc)} (always ${always})`))];
  const more = places.length > MAX_LISTED ? ` and ${count(places.length - MAX_LISTED)} more` : '';
  const text = carriesText(carries);
  if (oneWay.length > 0)
    return [line('note', text), line('', `See ${places.slice(0, MAX_LISTED).join(', ')}${more}.`)];
  return text ? [line('ok', text)] : [];
}

function resultLines(run: Run, { results, suggestion }: Verdict): string[] {
  const { failure } = results;
  if (failure) return failureLines(run, failure, suggestion);
  const [unfinished, ranges] = [unfinishedText(results), rangesText(run.kernel, results)];
  return [
    line('ok', passedText(results)),
    ...(unfinished ? [line('note', `${unfinished} Raise --budget to test those too.`)] : []),
    ...carryLines(run, results),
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

export function verdictText(run: Run, verdict: Verdict): string {
  const { kernel, program } = run;
  const { violations, products, secretBranches } = verdict;
  const hasEveryProduct = products && products.missing.length + products.repeated.length === 0;
  const branchLocations = secretBranches.slice(0, 5).map(({ pc }) => whereIs(program, pc));
  return [
    `${kernel.symbol}: ${kernel.equation}, ${kernel.family.title}`,
    '',
    ...resultLines(run, verdict),
    ...overlapLines(verdict.results),
    ...violations.map(({ message, pc }) =>
      line('WRONG', `${sentence(message)} See ${whereIs(program, pc)}.`),
    ),
    ...(violations.length === 0 && !verdict.results.failure?.trap ? [line('ok', CONVENTION_KEPT)] : []),
    ...(products ? [line(hasEveryProduct ? 'ok' : 'note', productsText(products, kernel))] : []),
    ...(verdict.cost
      ? [
          branchLocations.length > 0
            ? line('note', `${branchesText(secretBranches)} See ${branchLocations.join(', ')}.`)
            : line('ok', branchesText(secretBranches)),
        ]
      : []),
    ...costLines(verdict),
  ].join('\n');
}
