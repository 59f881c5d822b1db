/**
 * The Web Worker that assembles, generates, builds and checks for the Lab. Terminating it loses none of the user's
 * work.
 */
import { expose, transfer } from 'comlink';
import { traceOf } from '../../../analysis/program/trace';
import type { Problem } from '../../../avr/assembler/problems';
import type { KernelFigures } from '../../../catalog/model/figures';
import { type Build, type Description, USER_PREFIX } from '../../../catalog/user/build';
import { DescriptionError } from '../../../catalog/user/error';
import { kernelOfBuild } from '../../../catalog/user/kernel';
import { buildUntracked, trackBuild } from '../../../lab/build';
import { generatorWork } from '../../../lab/generator';
import { guessDescription } from '../../../lab/guess';
import { imageOf } from '../../../lab/image';
import { AssemblyError } from '../../../lab/image-parts';
import { judge, validateTests, type Verdict } from '../../../lab/verdict/verdict';
import type { GeneratorSource, Work } from '../../../lab/work';
import { readSource } from '../../../lab/work-image';
import { FormatError } from '../../../lib/errors';
import type { JobContext } from '../../../run/job-context';
import { workerAssets } from '../../../run/worker-assets';
import { buffersOfRun, type PackedRun, packRun } from '../jobs/packed-run';

/** Has one of three: the build, the assembler's problems by line, or a message for any other error. */
export interface BuildOutcome {
  /** Its leaks are not yet measured. */
  build?: Build;
  /** The build's run on its example. */
  example?: PackedRun;
  problems?: Problem[];
  message?: string;
  /** The possible entry points and any warnings, which are known once the source has been read. */
  entries?: string[];
  notes?: string[];
  /** A likely description, if the work has none, or if its function is gone. */
  guess?: Description;
}

export interface Judgement {
  verdict: Verdict;
  /** The build's figures, now with its leaks. */
  figures: KernelFigures;
}

let judging: AbortController | undefined;

const service = {
  async build({ base, engine }: JobContext, id: string, work: Work): Promise<BuildOutcome> {
    const assets = workerAssets(base);
    const outcome: BuildOutcome = {};
    try {
      const source = await readSource(assets, work.source);
      outcome.entries = source.entries;
      outcome.guess = await guessDescription(assets, source, work.description, engine);
      const image = await source.imageFor(work.description);
      outcome.notes = image.notes;
      const { build, result } = await buildUntracked(assets, id, work, image, engine);
      const kernel = kernelOfBuild(build);
      validateTests(kernel, work.description);
      const example = await packRun(assets, result, kernel, build.curveProgram && traceOf);
      return transfer({ ...outcome, build, example }, buffersOfRun(example));
    } catch (error) {
      if (error instanceof AssemblyError) return { ...outcome, problems: error.problems };
      if (error instanceof FormatError || error instanceof DescriptionError)
        return { ...outcome, message: error.message };
      throw error;
    }
  },

  /** Tracks a build's secrets, and checks it against the reference and the calling convention. */
  async judge({ base, engine }: JobContext, build: Build): Promise<Judgement> {
    const assets = workerAssets(base);
    const { signal } = (judging = new AbortController());
    const built = await trackBuild(assets, build, engine, signal);
    return { verdict: await judge(assets, built, { engine }, signal), figures: built.build.figures };
  },

  /** Chromium lets a terminated worker run on for two seconds, which would slow the next build. This stops it sooner. */
  stopJudging: (): void => judging?.abort(),

  /** The cycles of a generated kernel on its example. */
  async measure({ base }: JobContext, source: GeneratorSource): Promise<number> {
    const work = generatorWork(source);
    const { result } = await buildUntracked(
      workerAssets(base),
      `${USER_PREFIX}sweep`,
      work,
      imageOf(source),
      'avr8js',
    );
    if (!result.matches) throw new Error(`${work.name} differs from the reference`);
    return result.cycles;
  },
};

export type LabService = typeof service;

expose(service);
