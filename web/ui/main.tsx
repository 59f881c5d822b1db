import '@fontsource-variable/inter';
import '@fontsource-variable/jetbrains-mono';
import './shell/theme.css';
import './shared/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { keepForOffline } from './offline/register';
import { App } from './shell/App';
import { followAddress } from './shell/navigation';
import { restoreTheme } from './shell/theme';

restoreTheme();
keepForOffline();
followAddress(async (hash) => (await import('./lab/links')).openKernelsIn(hash));
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
