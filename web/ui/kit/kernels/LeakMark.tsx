import { Eye, Flag, Minus, Shield, ShieldAlert } from 'lucide-react';
import type { JSX } from 'react';
import type { LeakVerdict } from '../../../analysis/leaks/verdict';

const ICONS = {
  public: Minus,
  branches: ShieldAlert,
  declared: Flag,
  addresses: Eye,
  none: Shield,
};

/** The verdict of taint tracking on a kernel, as an icon and a label. */
export function LeakMark({
  verdict,
  isIconOnly,
}: {
  verdict: LeakVerdict;
  isIconOnly?: boolean;
}): JSX.Element {
  const { kind, label, checked, limits } = verdict;
  const Icon = ICONS[kind];
  return (
    <span className={`verdict leak-mark is-${kind}`} title={`${checked} ${limits}`}>
      <Icon size={14} {...(isIconOnly && { role: 'img', 'aria-label': label, 'aria-hidden': false })} />
      {!isIconOnly && label}
    </span>
  );
}
