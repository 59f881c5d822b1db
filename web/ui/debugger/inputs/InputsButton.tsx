import { ChevronDown, ChevronUp } from 'lucide-react';
import type { JSX } from 'react';

export function InputsButton({
  isOpen,
  setIsOpen,
}: {
  isOpen: boolean;
  setIsOpen(isOpen: boolean): void;
}): JSX.Element {
  const Chevron = isOpen ? ChevronUp : ChevronDown;
  return (
    <button type="button" className="button" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
      Inputs and result <Chevron size={15} />
    </button>
  );
}
