import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** These need more than Node (avr-gcc and simavr; git and a package registry; Chromium), or too much time. */
const APART = ['toolchain', 'package', 'e2e', 'long', 'soak', 'records'];

/** These need only Node too, but would take `npm test` past three minutes. */
const LONG = [
  'long/*',
  'analysis/leaks/attacks',
  'analysis/walk',
  'avr/engine/programs',
  'lab/mutations',
  'lessons/course',
].map((name) => `tests/${name}.test.ts`);

/** Files then share loaded modules and translated firmware, which saves about a sixth. */
const SHARING = { isolate: false, testTimeout: 120_000 };

/** These short files take longest. Vitest would start them last, and leave the other cores idle. */
const SLOWEST = /\/(kernels|engines|opcodes|sizes|install)\.test\.ts$/;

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
          exclude: [...APART.map((folder) => `tests/${folder}/**`), ...LONG],
          ...SHARING,
        },
      },
      { test: { name: 'toolchain', include: ['tests/toolchain/*.test.ts'], ...SHARING } },
      { test: { name: 'long', include: LONG, ...SHARING } },
      { test: { name: 'soak', include: ['tests/soak/*.test.ts'], testTimeout: 400_000 } },
      { test: { name: 'records', include: ['tests/records/*.test.ts'], testTimeout: 7_200_000 } },
      { test: { name: 'package', include: ['tests/package/*.test.ts'], testTimeout: 400_000 } },
    ],
  },
});
