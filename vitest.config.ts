import { defineConfig } from 'vitest/config';

/** These need more than Node: avr-gcc and simavr; git and a package registry; Chromium; minutes. */
const APART = ['toolchain', 'package', 'e2e', 'soak'];

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: APART.map((folder) => `tests/${folder}/**`),
          testTimeout: 120_000,
        },
      },
      { test: { name: 'toolchain', include: ['tests/toolchain/*.test.ts'], testTimeout: 120_000 } },
      { test: { name: 'soak', include: ['tests/soak/*.test.ts'], testTimeout: 400_000 } },
      { test: { name: 'package', include: ['tests/package/*.test.ts'], testTimeout: 400_000 } },
    ],
  },
});
