import { BadgeCheck, BadgeQuestionMark, BadgeX, Dices } from 'lucide-react';
import type { JSX } from 'react';
import type { ProofStatus } from '../../../catalog/model/figures';
import { PROOF_HEADLINES } from '../../../lab/proof/wording';

const ICONS = { proved: BadgeCheck, refuted: BadgeX, open: BadgeQuestionMark, tested: Dices };

/** How a kernel is known to be right, as an icon and any label. */
export function ProofMark({ status, children }: { status: ProofStatus; children?: string }): JSX.Element {
  const [Icon, headline] = [ICONS[status], PROOF_HEADLINES[status]];
  return (
    <span className={`verdict proof-mark is-${status}`} title={headline}>
      <Icon size={14} {...(!children && { role: 'img', 'aria-label': headline, 'aria-hidden': false })} />
      {children}
    </span>
  );
}
