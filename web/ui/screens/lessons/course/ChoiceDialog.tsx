import type { JSX, ReactNode } from 'react';
import { Dialog } from '../../../kit/Dialog';

interface Props {
  title: string;
  /** The buttons that stand before Cancel. */
  choices: ReactNode;
  onClose(): void;
  children: ReactNode;
}

/** A dialog that asks what to do with a student's answers. */
export function ChoiceDialog({ title, choices, onClose, children }: Props): JSX.Element {
  return (
    <Dialog title={title} className="question" onClose={onClose}>
      {children}
      <div className="controls">
        {choices}
        <button type="button" className="button quiet" onClick={onClose}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
