/** This tab's store of works, which it keeps in step with the other tabs. */
import { useStore } from 'zustand';
import { requestPersistence } from '../persistence';
import { replaceRoute, useNavigation } from '../navigation';
import { showNotice } from '../../kit/notices';
import { WorkStore, type WorksState } from './work-store';

const tabs = new BroadcastChannel('avr-ecc-explorer/works');

export const works = new WorkStore({
  onWrite() {
    tabs.postMessage('written');
    requestPersistence();
  },
  onFork(from, to) {
    const { route } = useNavigation.getState();
    if (route.screen === 'lab' && route.work === from) replaceRoute({ ...route, work: to });
    showNotice(
      'Another tab changed this kernel at the same time. Both versions are kept, and this one is now a copy.',
    );
  },
});

tabs.addEventListener('message', () => void works.refresh());
// A tab that is closed just after a write may not get to announce it.
addEventListener('focus', () => void works.refresh());

addEventListener('beforeunload', (event) => {
  if (works.hasUnsavedEdits) event.preventDefault();
});

export const worksLoaded = works.refresh();

export const useWorks = (): WorksState => useStore(works.state);
