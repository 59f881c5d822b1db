import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/chromium';

const PORT = Number(process.env.E2E_PORT ?? 8129);

const { executablePath, args } = chromiumOptions();

/** A test's page lives for seconds, so V8 is told to optimise only code that is very hot. That saves about a tenth. */
const OPTIMIZE_LATE = '--js-flags=--invocation-count-for-maglev=8000 --invocation-count-for-turbofan=60000';

export default defineConfig({
  testDir: 'tests/e2e',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    viewport: { width: 1366, height: 768 },
    // Each test would otherwise copy the whole site.
    serviceWorkers: 'block',
    launchOptions: { executablePath, args: [...args, OPTIMIZE_LATE] },
  },
  webServer: { command: `node dist/cli/main.js serve --port ${PORT}`, port: PORT },
});
