import type { LucideIcon } from 'lucide-react';
import type { JSX } from 'react';

interface Props {
  icon: LucideIcon;
  label: string;
  onClick(): void;
  disabled?: boolean;
  'aria-pressed'?: boolean;
}

export function IconButton({ icon: Icon, label, ...rest }: Props): JSX.Element {
  return (
    <button type="button" className="button quiet icon" aria-label={label} title={label} {...rest}>
      <Icon size={16} />
    </button>
  );
}
