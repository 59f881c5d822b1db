import { type ReactNode, Suspense, useState } from 'react';
import type { Kernel } from '../../catalog/model/kernel';
import { lazyComponent } from '../kit/lazy';
import { showNotice } from '../kit/notices';
import type { EditOffer } from './EditChoice';

const EditChoice = lazyComponent(async () => (await import('./EditChoice')).EditChoice);

/** `edit` opens a kernel in the Lab. If a curve program has the same method, it first asks in `dialog` which to open. */
export function useEdit(): { edit(kernel: Kernel): void; dialog: ReactNode } {
  const [offer, setOffer] = useState<EditOffer>();
  const edit = (kernel: Kernel): void =>
    void Promise.all([import('../state/user-kernels/open-in-lab'), import('../../lab/shelf/shelf')]).then(
      ([{ editKernel }, { programMatching }]) => {
        const program = programMatching(kernel);
        if (program) setOffer({ kernel, program });
        else editKernel(kernel);
      },
      () => showNotice('The Lab could not be loaded. Check the connection.'),
    );
  const dialog = (
    <Suspense>{offer && <EditChoice {...offer} onClose={() => setOffer(undefined)} />}</Suspense>
  );
  return { edit, dialog };
}
