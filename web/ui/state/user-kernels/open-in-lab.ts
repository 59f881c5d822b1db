/** Opens a new work, a catalogue kernel or the user's files in the Lab. */
import type { Kernel } from '../../../catalog/model/kernel';
import { checkSize, type Opened, openFiles } from '../../../lab/files';
import { placeOpened, withNameSuffix } from '../../../lab/reload';
import { catalogueWork } from '../../../lab/starts';
import type { Work } from '../../../lab/work';
import { messageOf } from '../../../lib/errors';
import { labRoute } from '../../../routes/route';
import { showToast, showNotice } from '../../kit/notices';
import { assets } from '../jobs/runner';
import { pushRoute, useNavigation } from '../navigation';
import { works, worksLoaded } from './saved-works';

/** Undoes a replacement: the earlier version is restored, and the loaded file becomes a separate work. */
function keepBoth(id: string, earlier: string): void {
  const loaded = works.get(id);
  showNotice(undefined);
  works.restore(earlier);
  if (loaded) pushRoute(labRoute(works.add(withNameSuffix({ ...loaded, original: undefined }, 'from disk'))));
}

async function openWork(opened: Opened): Promise<void> {
  await worksLoaded;
  const { route } = useNavigation.getState();
  const shown = route.screen === 'lab' ? route.work : undefined;
  const shownFirst = works.entries.toSorted((a, b) => Number(b.id === shown) - Number(a.id === shown));
  const { id, work } = placeOpened(opened, shownFirst, shown);
  showNotice(undefined);
  if (id && works.get(id) !== work) {
    const earlier = works.replace(id, work);
    const loaded = `“${work.name}” is loaded again. Its description and breakpoints are kept`;
    if (!earlier) showToast(`${loaded}.`);
    else
      showNotice(`${loaded}, and the earlier version is in the trash.`, {
        label: 'Keep both',
        run: () => keepBoth(id, earlier),
      });
  }
  if (!id || id !== shown) pushRoute(labRoute(id ?? works.add(work)));
}

/** Opens a new work in the Lab. If an identical work is already saved, that one opens instead. */
export const startWork = (work: Work): void => void openWork({ work });

export function editKernel(kernel: Kernel): void {
  if (kernel.build) return pushRoute(labRoute(kernel.id));
  catalogueWork(assets, kernel).then(startWork, (error: unknown) =>
    showNotice(`${kernel.id} could not be opened: ${messageOf(error)}.`),
  );
}

async function readBytes(file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (error) {
    throw new Error(`${file.name}: it cannot be read; it may be a folder, or have been moved`, {
      cause: error,
    });
  }
}

export async function openUserFiles(files: readonly File[]): Promise<void> {
  if (files.length === 0) return;
  try {
    checkSize(files);
    await openWork(
      openFiles(
        await Promise.all(files.map(async (file) => ({ name: file.name, bytes: await readBytes(file) }))),
      ),
    );
  } catch (error) {
    showNotice(`Nothing was opened. ${messageOf(error)}.`);
  }
}
