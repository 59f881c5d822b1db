/** A proof in the words that the page and the command line share. It does not import the prover. */
import type { DroppedCarry } from '../../analysis/proof/findings';
import { isProvable } from '../../analysis/proof/limits';
import type { ProofStatus } from '../../catalog/model/figures';
import { operationOf, type Specification } from '../../catalog/model/specification';
import { count, duration, several } from '../../lib/format';
import type { Proof } from './proof';

/** One word for a table's cell or a badge. */
export const PROOF_LABELS: Record<ProofStatus, string> = {
  proved: 'Proved',
  refuted: 'Refuted',
  open: 'Open',
  tested: 'Tested',
};

export const PROOF_HEADLINES: Record<ProofStatus, string> = {
  proved: 'Proved for all inputs',
  refuted: 'Refuted by an input',
  open: 'Neither proved nor refuted',
  tested: 'Tested, not proved',
};

type Subject = Pick<Specification, 'operation' | 'family'>;

const POLYNOMIALS = 'Arithmetic in binary and extension fields';

/** The group that a kernel belongs to, if no proof is tried for it. */
export function onlyTestedSubjectOf(kernel: Subject): string {
  const { costLetter, isShort } = operationOf(kernel);
  if (costLetter === 'I') return 'Inversions';
  return isShort ? POLYNOMIALS : 'Operations on curves';
}

/** Why no proof is tried for a kernel. Undefined if one is tried. */
export function onlyTestedText(kernel: Subject): string | undefined {
  if (isProvable(kernel)) return undefined;
  const subject = onlyTestedSubjectOf(kernel);
  const verb = subject === POLYNOMIALS ? 'is' : 'are';
  return `${subject} ${verb} only tested. Proofs cover integer and prime-field arithmetic, apart from inversion.`;
}

export const CARRY_LABELS: Record<DroppedCarry['status'], string> = {
  zero: 'always 0',
  cancelled: 'cancelled',
  harmless: 'harmless',
  open: 'open',
};

/** As in "It drops 12 carries: 9 always 0, 3 cancelled." Undefined if the proof met no dropped carry. */
export function droppedCarriesText({ carries }: Pick<Proof, 'carries'>): string | undefined {
  if (carries.length === 0) return undefined;
  const counts = Object.entries(CARRY_LABELS).flatMap(([status, label]) => {
    const many = carries.filter((carry) => carry.status === status).length;
    return many > 0 ? [`${count(many)} ${label}`] : [];
  });
  return `It drops ${several(carries.length, 'carry', 'carries')}: ${counts.join(', ')}.`;
}

export const proofSizeText = ({ size, milliseconds }: Proof): string =>
  `${several(size.instructions, 'instruction')} on ${several(size.paths, 'path')} gave ` +
  `${several(size.equations, 'equation')} and ${several(size.lemmas, 'lemma')}, in ${duration(milliseconds / 1000)}.`;
