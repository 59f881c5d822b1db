/** A verdict as plain data, for the library and for `verify --json`. docs/command-line.md lists its fields. */
import type { Moment } from '../web/analysis/dataflow/flow';
import { type LeakFinding, linePcOf } from '../web/analysis/leaks/tracking';
import type { Build } from '../web/catalog/user/build';
import { onlyTestedText } from '../web/lab/proof/wording';
import { toHex } from '../web/lib/bigint';
import { failureReportOf, locationOf } from './failure-report';
import type { Judged } from './judge';
import { proofFieldsOf } from './proof-report';
import type { CodeLocation, VerifyResult } from './types';

export function reportOf({ run, verdict, proof }: Judged): VerifyResult {
  const { kernel, program } = run;
  const { isRight, results, violations, products, cost, rival, secretBranches, secretAddresses } = verdict;
  const { failure } = results;
  const locate = (moment: Moment): CodeLocation => locationOf(program, moment);
  const locateLeak = (leak: LeakFinding): CodeLocation & { count: number } => ({
    ...locate({ pc: linePcOf(leak), cycle: leak.first }),
    count: leak.count,
  });
  return {
    as: (kernel.build as Build).description.as,
    symbol: kernel.symbol,
    chip: program.chip.id,
    verdict: isRight ? 'right' : 'wrong',
    ...(proof && proofFieldsOf({ run, proof })),
    onlyTested: onlyTestedText(kernel),
    seed: results.seed,
    tried: results.tried,
    unfinished: results.unfinished,
    budget: verdict.budget,
    failure: failure && { ...failureReportOf(run, failure), likelyShift: verdict.suggestion?.change.shift },
    suggestion: verdict.suggestion,
    carries: results.carries && {
      ...results.carries,
      oneWay: results.carries.oneWay.map((one) => ({ ...locate(one), always: one.always, count: one.count })),
    },
    largestResult:
      results.largestResult === undefined ? undefined : toHex(results.largestResult, kernel.family.bytes),
    overlaps: results.overlaps.map(({ failure: wrong, ...rest }) => ({ ...rest, isSafe: !wrong })),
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
    secretBranches: secretBranches.map((branch) => ({
      kind: branch.kind,
      ...locateLeak(branch),
      balanced: branch.balanced,
    })),
    secretAddresses: secretAddresses?.map(locateLeak),
  };
}
