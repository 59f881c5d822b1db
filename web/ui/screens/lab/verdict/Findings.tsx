import { Check, type LucideIcon, TriangleAlert, X } from 'lucide-react';
import { Fragment, type JSX, type ReactNode } from 'react';
import { type LeakFinding, linePcOf } from '../../../../analysis/leaks/tracking';
import type { Program } from '../../../../avr/formats/program';
import type { Kernel } from '../../../../catalog/model/kernel';
import { PROOF_HEADLINES } from '../../../../lab/proof/wording';
import { addressesText, branchesText, oneForEachLine } from '../../../../lab/verdict/branches';
import type { Failure } from '../../../../lab/verdict/failure';
import type { Verdict } from '../../../../lab/verdict/verdict';
import {
  CARRIES_NOT_TRACKED,
  carriesText,
  CONVENTION_KEPT,
  droppedCarryText,
  failingInputsText,
  failureText,
  inputTextsOf,
  kindsText,
  lateReadText,
  overlapsText,
  passedSummary,
  productsText,
  rangesText,
  unfinishedText,
  whereIs,
} from '../../../../lab/verdict/wording';
import { sentence } from '../../../../lib/format';
import type { ExploreRoute } from '../../../../routes/route';
import { useNavigation } from '../../../state/navigation';
import { replaceLabRoute } from '../route';

const ICONS: Record<string, LucideIcon> = { right: Check, wrong: X, note: TriangleAlert };

export function Finding({
  kind,
  children,
}: {
  kind: 'right' | 'wrong' | 'note';
  children: ReactNode;
}): JSX.Element {
  const Icon = ICONS[kind];
  return (
    <li className={`checked is-${kind}`}>
      <Icon
        size={14}
        strokeWidth={kind === 'note' ? 2 : 3}
        role="img"
        aria-label={kind}
        aria-hidden={false}
      />
      <div>{children}</div>
    </li>
  );
}

/** One execution of an instruction. If it has no inputs, it is in the run of the example. */
export type RunLocation = { pc: number; cycle: number } & Partial<
  Pick<ExploreRoute, 'inputs' | 'raw' | 'watchpoints' | 'carry'>
>;

interface Props {
  verdict: Verdict;
  kernel: Kernel;
  program: Program;
  onShow(spot: RunLocation): void;
}

function Link({
  spot,
  program,
  onShow,
  children,
}: Pick<Props, 'program' | 'onShow'> & { spot: RunLocation; children?: string }): JSX.Element {
  return (
    <button type="button" className="link" onClick={() => onShow(spot)}>
      {children ?? 'Go to'} {whereIs(program, spot.pc)}
    </button>
  );
}

function FailureFinding({
  failure,
  kernel,
  isRefutation,
  ...rest
}: Omit<Props, 'verdict'> & { failure: Failure; isRefutation?: boolean }): JSX.Element {
  const { inputs, raw, trap, wrongByte, wrongStep, droppedCarry, overlap } = failure;
  const lateRead = overlap?.failure?.lateRead;
  const write = wrongByte?.lastWrite;
  return (
    <Finding kind="wrong">
      {isRefutation && <b>{PROOF_HEADLINES.refuted} that the tests missed. </b>}
      {failureText(failure)}{' '}
      {wrongStep && (
        <Link {...rest} spot={{ ...wrongStep, inputs, raw }}>
          Go to that step, at
        </Link>
      )}
      {write && !wrongStep && (
        <Link {...rest} spot={{ ...write, inputs, raw, watchpoints: [wrongByte.address] }}>
          Go to its last write, at
        </Link>
      )}
      {trap && <Link {...rest} spot={{ ...trap, inputs, raw }} />}
      {lateRead && (
        <p>
          {lateReadText(overlap)} <Link {...rest} spot={{ ...lateRead, inputs, raw }} />
        </p>
      )}
      {droppedCarry && (
        <p>
          {droppedCarryText(rest.program, droppedCarry)}{' '}
          <Link
            {...rest}
            spot={{ ...droppedCarry, inputs, raw, carry: rest.program.nameOfCode(droppedCarry.pc) }}
          >
            Go to that carry, at
          </Link>
        </p>
      )}
      {!write && !wrongStep && !trap && !overlap && (
        <button type="button" className="link" onClick={() => rest.onShow({ pc: -1, cycle: 0, inputs, raw })}>
          Run these inputs
        </button>
      )}
      {!trap && (
        <>
          <p className="muted">{failingInputsText(failure)} </p>
          {Object.entries(inputTextsOf(kernel, inputs)).map(([name, text]) => (
            <code key={name} className="failing">{`${name} = ${text.replace(/^(00)+(?=..)/, '')}`}</code>
          ))}
        </>
      )}
    </Finding>
  );
}

/** What the tests have covered, for a kernel that passed them. The details are folded, to leave room for the costs. */
function PassedFindings({ verdict: { results }, ...rest }: Props): JSX.Element {
  const { carries } = results;
  const [unfinished, ranges] = [unfinishedText(results), rangesText(rest.kernel, results)];
  const showsCoverage = useNavigation(({ last }) => last.lab.showsCoverage);
  const oneWay = carries?.oneWay.at(0);
  return (
    <>
      <Finding kind="right">
        <details open={showsCoverage}>
          <summary
            onClick={(event) => {
              event.preventDefault();
              replaceLabRoute({ showsCoverage: !showsCoverage });
            }}
          >
            {passedSummary(results)}
          </summary>
          <p>The inputs: {kindsText(results)}.</p>
          <p>
            {carries ? carriesText(carries) : !rest.kernel.build?.curveProgram && CARRIES_NOT_TRACKED}{' '}
            {oneWay && (
              <Link {...rest} spot={{ pc: oneWay.pc, cycle: oneWay.cycle, ...oneWay.seenOn }}>
                {`Go to one that was always ${oneWay.always}, at`}
              </Link>
            )}
          </p>
          {ranges && <p>{ranges}</p>}
        </details>
      </Finding>
      {unfinished && <Finding kind="note">{unfinished} A larger budget would test those too.</Finding>}
    </>
  );
}

/** It leads to each such line of a curve program. Assembly may have hundreds, and only its first is linked. */
function Leaks({
  text,
  findings,
  ...rest
}: Omit<Props, 'verdict'> & { text: string; findings: LeakFinding[] }): JSX.Element {
  const linked = rest.kernel.build?.curveProgram
    ? oneForEachLine(rest.program, findings)
    : findings.slice(0, 1);
  return (
    <Finding kind={findings.length > 0 ? 'note' : 'right'}>
      {text}{' '}
      {linked.map((leak, i) => (
        <Fragment key={i}>
          {i > 0 && ', '}
          <Link {...rest} spot={{ pc: linePcOf(leak), cycle: leak.first }}>
            {i > 0 ? '' : undefined}
          </Link>
        </Fragment>
      ))}
    </Finding>
  );
}

interface FindingsProps extends Props {
  /** The failing input comes from the proof. */
  isRefutation: boolean;
  /** The proof's finding. */
  children: ReactNode;
}

/** Lists the results of the Lab's checks, with the failures first. */
export function Findings({ verdict, isRefutation, children, ...rest }: FindingsProps): JSX.Element {
  const { results, violations, products, secretBranches, secretAddresses, cost } = verdict;
  const { overlaps } = results;
  const repeated = products?.repeated.at(0);
  return (
    <>
      {results.failure && <FailureFinding failure={results.failure} isRefutation={isRefutation} {...rest} />}
      {violations.map(({ kind, message, ...spot }) => (
        <Finding key={kind} kind="wrong">
          {sentence(message)} <Link {...rest} spot={spot} />
        </Finding>
      ))}
      {children}
      {!results.failure && <PassedFindings verdict={verdict} {...rest} />}
      {overlaps.length > 0 && !results.failure?.overlap && (
        <Finding kind={overlaps.some(({ failure }) => failure) ? 'note' : 'right'}>
          {overlapsText(overlaps)}
        </Finding>
      )}
      {violations.length === 0 && !results.failure?.trap && <Finding kind="right">{CONVENTION_KEPT}</Finding>}
      {products && (
        <Finding kind={repeated || products.missing.length > 0 ? 'note' : 'right'}>
          {productsText(products, rest.kernel)} {repeated && <Link {...rest} spot={repeated} />}
        </Finding>
      )}
      {cost && <Leaks {...rest} text={branchesText(secretBranches)} findings={secretBranches} />}
      {cost && secretAddresses && (
        <Leaks {...rest} text={addressesText(secretAddresses)} findings={secretAddresses} />
      )}
    </>
  );
}
