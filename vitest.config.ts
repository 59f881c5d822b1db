import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Files then share loaded modules and translated firmware, which saves about a sixth. */
const SHARING = { isolate: false, testTimeout: 120_000 };

/** A test's cost is the suffix of its file, as in `opcodes.long.test.ts`. Each suffix is a project. */
const SUFFIXES = {
  long: SHARING,
  toolchain: SHARING,
  package: { testTimeout: 400_000 },
  soak: { testTimeout: 400_000 },
  overnight: { testTimeout: 7_200_000 },
};

const filesOf = (suffix: string): string => `tests/**/*.${suffix}.test.ts`;

/** These short files take longest. Vitest would start them last, and leave the other cores idle. */
const SLOWEST = /\/(kernels|engines|opcodes|sizes|install)(\.\w+)?\.test\.ts$/;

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
          exclude: Object.keys(SUFFIXES).map(filesOf),
          ...SHARING,
        },
      },
      ...Object.entries(SUFFIXES).map(([name, options]) => ({
        test: { name, include: [filesOf(name)], ...options },
      })),
    ],
  },
});
