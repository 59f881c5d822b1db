/** Formats the verdict on a user's kernel as text and as JSON. */
import { branchesText } from '../web/lab/verdict/branches';
import type { Verdict } from '../web/lab/verdict/verdict';
import {
  changeText,
  CONVENTION_KEPT,
  COST_TITLES,
  failureText,
  inputTextsOf,
  passedText,
  productsText,
  whereIs,
} from '../web/lab/verdict/wording';
import { count, sentence } from '../web/lib/format';
import type { Run } from '../web/run/run';
import { flagsOf } from './description-flags';
import { table } from './table';

const line = (mark: 'ok' | 'WRONG' | 'note' | '', text: string): string => `${mark.padEnd(6)} ${text}`;

function resultLines({ kernel, program }: Run, { results, suggestion }: Verdict): string[] {
  const { failure } = results;
  if (!failure) return [line('ok', passedText(results))];
  const { trap, wrongByte, inputs, raw, kind } = failure;
  const location = trap ?? wrongByte?.lastWrite;
  const details = [
    ...(location
      ? [
          `${trap ? 'That is at' : 'It was last written at'} ${whereIs(program, location.pc)}, cycle ${count(location.cycle)}.`,
        ]
      : []),
    `On these inputs${trap ? '' : `, shrunk from ${kind} ones`}${raw ? ', as stored' : ''}:`,
    ...Object.entries(inputTextsOf(kernel, inputs)).map(([name, text]) => `  ${name} = ${text}`),
    ...(suggestion ? [`${suggestion.message} Try ${flagsOf(suggestion.change)}.`] : []),
  ];
  return [line('WRONG', failureText(failure)), ...details.map((text) => line('', text))];
}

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

/** The verdict as JSON. docs/command-line.md lists these fields. */
export function verdictFields({ kernel, program }: Run, verdict: Verdict): object {
  const { isRight, results, violations, products, cost, rival, secretBranches } = verdict;
  const { failure } = results;
  const locate = ({ pc, cycle }: { pc: number; cycle: number }): object => ({
    at: whereIs(program, pc),
    address: 2 * pc,
    cycle,
  });
  const { output, index, found, expected, lastWrite } = failure?.wrongByte ?? {};
  return {
    symbol: kernel.symbol,
    verdict: isRight ? 'right' : 'wrong',
    seed: results.seed,
    tried: results.tried,
    failure: failure && {
      message: failureText(failure),
      inputs: inputTextsOf(kernel, failure.inputs),
      raw: failure.raw,
      wrongByte: failure.wrongByte && {
        output,
        index,
        found,
        expected,
        lastWrite: lastWrite && locate(lastWrite),
      },
      fault: failure.trap && locate(failure.trap),
      likelyShift: verdict.suggestion?.change.shift,
    },
    suggestion: verdict.suggestion,
    breaches: violations.map((violation) => ({
      kind: violation.kind,
      message: violation.message,
      ...locate(violation),
    })),
    products: products && {
      needed: products.needed,
      missing: products.missing,
      repeated: products.repeated.map(({ i, j }) => ({ i, j })),
    },
    ...cost,
    cycleRange: results.cycles,
    rival,
    secretBranches: secretBranches.map(({ kind, pc, first, count: times }) => ({
      kind,
      ...locate({ pc, cycle: first }),
      count: times,
    })),
  };
}
