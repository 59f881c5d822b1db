import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** These need more than Node (avr-gcc and simavr; git and a package registry; Chromium), or too much time. */
const APART = ['toolchain', 'package', 'e2e', 'long', 'soak'];

/** These short files take longest. Vitest would start them last, and leave the other cores idle. */
const SLOWEST = /\/(kernels|engines|opcodes|sizes)\.test\.ts$/;

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (SLOWEST.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    maxWorkers: '100%',
    sequence: { sequencer: SlowestFirst },
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: APART.map((folder) => `tests/${folder}/**`),
          // The files then share loaded modules and translated firmware, which saves about a sixth.
          isolate: false,
          testTimeout: 120_000,
        },
      },
      { test: { name: 'toolchain', include: ['tests/toolchain/*.test.ts'], testTimeout: 120_000 } },
      { test: { name: 'long', include: ['tests/long/*.test.ts'], testTimeout: 120_000 } },
      { test: { name: 'soak', include: ['tests/soak/*.test.ts'], testTimeout: 400_000 } },
      { test: { name: 'package', include: ['tests/package/*.test.ts'], testTimeout: 400_000 } },
    ],
  },
});
