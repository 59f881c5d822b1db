import '@fontsource-variable/inter';
import '@fontsource-variable/jetbrains-mono';
import '../kit/theme.css';
import '../kit/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { enableOfflineUse } from '../state/offline';
import { App } from './App';
import { startRouter } from '../state/navigation';
import { restoreTheme } from './theme';

restoreTheme();
enableOfflineUse();
startRouter(async (hash) => (await import('../state/user-kernels/links')).openKernelsIn(hash));
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
