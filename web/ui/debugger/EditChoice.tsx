import type { JSX } from 'react';
import type { Kernel } from '../../catalog/model/kernel';
import { type ShelfProgram, shelfWork } from '../../lab/shelf/shelf';
import { Dialog } from '../kit/Dialog';
import { editKernel, startWork } from '../state/user-kernels/open-in-lab';
import './edit-choice.css';

export interface EditOffer {
  kernel: Kernel;
  program: ShelfProgram;
}

/** Asks whether to edit a kernel's own code, or the curve program with the same method. */
export function EditChoice({ kernel, program, onClose }: EditOffer & { onClose(): void }): JSX.Element {
  return (
    <Dialog title={`Edit ${kernel.title}`} className="edit-choice" onClose={onClose}>
      <button type="button" className="button primary" onClick={() => startWork(shelfWork(program))}>
        As a curve program
      </button>
      <p>
        The same method in {program.text.trimEnd().split('\n').length} lines of Python, on the same curve. It
        is compiled in the page, so its cycles differ from this kernel’s.
      </p>
      <button type="button" className="button" onClick={() => editKernel(kernel)}>
        As assembly
      </button>
      <p>An exact copy, with the C as avr-gcc compiled it.</p>
    </Dialog>
  );
}
