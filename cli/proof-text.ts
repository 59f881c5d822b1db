/** Formats a proof as text, by itself or as a part of the verdict. */
import type { Judged } from '../library/judge';
import type { Attempted } from '../library/prove';
import type { DroppedCarry } from '../web/analysis/proof/findings';
import {
  CARRY_LABELS,
  droppedCarriesText,
  onlyTestedText,
  PROOF_HEADLINES,
  proofSizeText,
} from '../web/lab/proof/wording';
import type { Failure } from '../web/lab/verdict/failure';
import { inputTextsOf, whereIs } from '../web/lab/verdict/wording';
import { count } from '../web/lib/format';
import type { Run } from '../web/run/run';
import { failureLines, headingOf, line } from './report-lines';

const MAX_LISTED = 3;

const seeText = ({ program }: Run, pcs: number[]): string =>
  pcs.length === 0 ? '' : ` See ${pcs.map((pc) => whereIs(program, pc)).join(', ')}.`;

const carryLine = (run: Run, { pc, status, reason, partners }: DroppedCarry): string =>
  line('', `${whereIs(run.program, pc)}, ${CARRY_LABELS[status]}: ${reason}${seeText(run, partners)}`);

/** What stood in the way of a proof, and the first carries that it left open. */
function obstacleLines({ run, proof: { obstacle, carries } }: Attempted, maxListed: number): string[] {
  const open = carries.filter(({ status }) => status === 'open');
  const place = seeText(run, obstacle?.pc === undefined ? [] : [obstacle.pc]);
  const more = maxListed > 0 && open.length > maxListed;
  return [
    ...(obstacle ? [line('', obstacle.message + place)] : []),
    ...open.slice(0, maxListed).map((carry) => carryLine(run, carry)),
    ...(more
      ? [line('', `${count(open.length - maxListed)} more are open; "prove --carries" lists all.`)]
      : []),
  ];
}

/** Says whether a kernel that passed its tests is proved, or only tested. */
export function verdictProofLines({ run, verdict, proof }: Judged): string[] {
  if (verdict.results.failure) return [];
  if (proof?.outcome === 'proved') return [line('ok', `${PROOF_HEADLINES.proved}. ${proof.claim}`)];
  const reason = onlyTestedText(run.kernel) ?? (proof ? 'The proof stayed open.' : 'The proof was skipped.');
  return [
    line('note', `${PROOF_HEADLINES.tested}. ${reason}`),
    ...(proof ? obstacleLines({ run, proof }, MAX_LISTED) : []),
  ];
}

const shellWord = (word: string): string =>
  /^[\w./=:+-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;

/** `run` gives each operand a buffer of its own, so it cannot show a failure that needs an overlap. */
function replayLines({ kernel }: Run, { inputs, raw, overlap }: Failure, runnable?: string): string[] {
  if (overlap) return [];
  const { params } = kernel;
  const words = [
    runnable === undefined ? 'WORK' : shellWord(runnable),
    ...Object.entries(inputTextsOf(kernel, inputs)).map(([name, text]) => `${name}=${text}`),
    ...(raw ? ['--raw'] : []),
    ...(params ? [`--bits ${params.bits} --u ${params.u}`] : []),
  ];
  const lead = runnable === undefined ? 'To run that, add --save WORK, and then use:' : 'To run that, use:';
  return [line('', lead), line('', `  avr-ecc run ${words.join(' ')}`)];
}

interface Options {
  /** The name by which `run` takes the kernel, if it has one. */
  runnable?: string;
  listsAllCarries?: boolean;
}

export function proofText(
  { run, proof, suggestion }: Attempted,
  { runnable, listsAllCarries }: Options,
): string {
  const { outcome, claim, counterexample, carries } = proof;
  const mark = ({ proved: 'ok', refuted: 'WRONG', open: 'OPEN' } as const)[outcome];
  const dropped = droppedCarriesText(proof);
  return [
    headingOf(run),
    '',
    line(mark, `${PROOF_HEADLINES[outcome]}.`),
    ...(claim ? [line('', `The claim: ${claim}`)] : []),
    ...(counterexample
      ? [...failureLines(run, counterexample, '', suggestion), ...replayLines(run, counterexample, runnable)]
      : obstacleLines({ run, proof }, listsAllCarries ? 0 : MAX_LISTED)),
    ...(dropped ? [line('note', dropped)] : []),
    ...(listsAllCarries ? carries.map((carry) => carryLine(run, carry)) : []),
    line('note', proofSizeText(proof)),
  ].join('\n');
}
