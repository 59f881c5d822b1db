/**
 * The Web Worker that assembles, generates, builds and checks for the Lab. Terminating it loses none of the user's
 * work.
 */
import { expose } from 'comlink';
import type { Problem } from '../../../avr/assembler/problems';
import { type Build, USER_PREFIX } from '../../../catalog/user/build';
import { DescriptionError } from '../../../catalog/user/error';
import { buildKernel, type Built } from '../../../lab/build';
import { generatorWork } from '../../../lab/generator';
import { imageOf } from '../../../lab/image';
import { AssemblyError } from '../../../lab/image-parts';
import { judge, validateTests, type Verdict } from '../../../lab/verdict/verdict';
import type { GeneratorSource, Work } from '../../../lab/work';
import { readSource } from '../../../lab/work-image';
import { FormatError } from '../../../lib/errors';
import type { JobContext } from '../../../run/job-context';
import { workerAssets } from '../../../run/worker-assets';

/** Has one of three: the build, the assembler's problems by line, or a message for any other error. */
export interface BuildOutcome {
  build?: Build;
  problems?: Problem[];
  message?: string;
  /** The possible entry points and any warnings, which are known once the source has been read. */
  entries?: string[];
  notes?: string[];
}

let latest: Built | undefined;

const service = {
  async build({ base, engine }: JobContext, id: string, work: Work): Promise<BuildOutcome> {
    const outcome: BuildOutcome = {};
    try {
      const { entries, imageFor } = await readSource(workerAssets(base), work.source);
      outcome.entries = entries;
      const image = await imageFor(work.description);
      outcome.notes = image.notes;
      latest = await buildKernel(workerAssets(base), id, work, image, engine);
      validateTests(latest);
      return { ...outcome, build: latest.build };
    } catch (error) {
      if (error instanceof AssemblyError) return { ...outcome, problems: error.problems };
      if (error instanceof FormatError || error instanceof DescriptionError)
        return { ...outcome, message: error.message };
      throw error;
    }
  },

  /** Checks the latest build against the reference and the calling convention. */
  async judge({ base, engine }: JobContext): Promise<Verdict> {
    return judge(workerAssets(base), latest as Built, { engine });
  },

  /** The cycles of a generated kernel on its example. */
  async measure({ base }: JobContext, source: GeneratorSource): Promise<number> {
    const work = generatorWork(source);
    const { run } = await buildKernel(
      workerAssets(base),
      `${USER_PREFIX}sweep`,
      work,
      imageOf(source),
      'avr8js',
    );
    if (!run.matches) throw new Error(`${work.name} differs from the reference`);
    return run.cycles;
  },
};

export type LabService = typeof service;

expose(service);
