/** A verdict as plain data, for the library and for `verify --json`. docs/command-line.md lists its fields. */
import type { Build } from '../web/catalog/user/build';
import type { WrongByte } from '../web/lab/verdict/failure';
import { failureText, inputTextsOf, whereIs } from '../web/lab/verdict/wording';
import { toHex } from '../web/lib/bigint';
import type { CodeLocation, Failure, VerifyResult } from './types';
import type { Judged } from './verify';

export function reportOf({ run: { kernel, program }, verdict }: Judged): VerifyResult {
  const { isRight, results, violations, products, cost, rival, secretBranches } = verdict;
  const { failure } = results;
  const locate = ({ pc, cycle }: { pc: number; cycle: number }): CodeLocation => ({
    at: whereIs(program, pc),
    address: 2 * pc,
    cycle,
  });
  const wrongByteFields = ({
    output,
    index,
    found,
    expected,
    lastWrite,
  }: WrongByte): Failure['wrongByte'] => ({
    output,
    index,
    found,
    expected,
    lastWrite: lastWrite && locate(lastWrite),
  });
  return {
    as: (kernel.build as Build).description.as,
    symbol: kernel.symbol,
    chip: program.chip.id,
    verdict: isRight ? 'right' : 'wrong',
    seed: results.seed,
    tried: results.tried,
    unfinished: results.unfinished,
    budget: verdict.budget,
    failure: failure && {
      message: failureText(failure),
      kind: failure.kind,
      case: failure.name,
      inputs: inputTextsOf(kernel, failure.inputs),
      raw: failure.raw,
      wrongByte: failure.wrongByte && wrongByteFields(failure.wrongByte),
      fault: failure.trap && locate(failure.trap),
      droppedCarry: failure.droppedCarry && locate(failure.droppedCarry),
      tooLarge: failure.tooLarge,
      fedBack: failure.fedBack,
      overlap: failure.overlap && {
        output: failure.overlap.output,
        input: failure.overlap.input,
        lateRead: failure.overlap.failure?.lateRead && locate(failure.overlap.failure.lateRead),
      },
      likelyShift: verdict.suggestion?.change.shift,
    },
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
    secretBranches: secretBranches.map(({ kind, pc, first, count: times, balanced }) => ({
      kind,
      ...locate({ pc, cycle: first }),
      count: times,
      balanced,
    })),
  };
}
