/** The Web Worker that assembles, generates, builds and judges for the Lab. It holds nothing that the user has made. */
import { expose } from 'comlink';
import type { Problem } from '../../../avr/assembler/problems';
import type { EngineChoice } from '../../../avr/sim/engine/choice';
import { DescriptionError } from '../../../catalog/user/description';
import { buildKernel, type Built } from '../../../lab/build';
import { generatorWork } from '../../../lab/generator';
import { AssemblyError, entriesOf, imageOf } from '../../../lab/image';
import { DEFAULT_SEED, judge, type Verdict } from '../../../lab/verdict/verdict';
import type { GeneratorSource, Work } from '../../../lab/work';
import { FormatError } from '../../../lib/errors';
import { type AssetLoader, assetsOfSite } from '../../../run/asset-loader';
import { type Build, USER_PREFIX } from '../../../run/own';

/** A build; or the lines at which the assembler found problems; or what else is wrong. */
export interface BuildOutcome {
  build?: Build;
  problems?: Problem[];
  message?: string;
  /** Once the source has been read: what could be its kernel, and what is odd about it. */
  entries?: string[];
  notes?: string[];
}

/** `base` is the address of the site. */
export interface Setting {
  base: string;
  engine: EngineChoice;
}

let assets: AssetLoader | undefined;
const assetsAt = (base: string): AssetLoader => (assets ??= assetsOfSite(base));

let latest: Built | undefined;

const service = {
  async build({ base, engine }: Setting, id: string, work: Work): Promise<BuildOutcome> {
    const outcome: BuildOutcome = {};
    try {
      const image = imageOf(work.source);
      Object.assign(outcome, { entries: entriesOf(image), notes: image.notes });
      latest = await buildKernel(assetsAt(base), id, work, image, engine);
      return { ...outcome, build: latest.build };
    } catch (error) {
      if (error instanceof AssemblyError) return { problems: error.problems };
      if (error instanceof FormatError || error instanceof DescriptionError)
        return { ...outcome, message: error.message };
      throw error;
    }
  },

  /** Of the last build. */
  judge: ({ base, engine }: Setting): Promise<Verdict> =>
    judge(assetsAt(base), latest as Built, DEFAULT_SEED, engine),

  /** The cycles of a generated kernel on its example. */
  async measure({ base }: Setting, source: GeneratorSource): Promise<number> {
    const work = generatorWork(source);
    const { run } = await buildKernel(assetsAt(base), `${USER_PREFIX}sweep`, work, imageOf(source), 'avr8js');
    if (!run.matches) throw new Error(`${work.name} differs from the reference`);
    return run.cycles;
  },
};

export type Service = typeof service;

expose(service);
