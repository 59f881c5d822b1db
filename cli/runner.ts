import { ENGINE_CHOICES, type EngineChoice } from '../web/avr/sim/engine/choice';
import { convertInputs } from '../web/catalog/model/encoding';
import { RunError } from '../web/catalog/model/errors';
import type { Kernel } from '../web/catalog/model/kernel';
import { mergeInputs } from '../web/catalog/model/nonce';
import { execute, type Request, type Result } from '../web/run/execute';
import { randomInputs } from '../web/run/random';
import { openRun, type Run } from '../web/run/run';
import { badInput, lookUpChoice, type Context, JSON_FLAG } from './command';
import { PARAM_FLAGS, paramsOf, parseInputs, SEED_FLAG, seedOf, splitArguments } from './requests';

export const ENGINE_FLAG = { engine: { type: 'string' } } as const;

/** The flags of a command that makes one run with `openNamed`. */
export const RUN_FLAGS = {
  ...JSON_FLAG,
  ...ENGINE_FLAG,
  ...PARAM_FLAGS,
  ...SEED_FLAG,
  raw: { type: 'boolean' },
} as const;

export const engineNamed = (name = 'auto'): EngineChoice =>
  lookUpChoice(
    'engine',
    name,
    ENGINE_CHOICES.map((choice): [string, EngineChoice] => [choice, choice]),
  );

type Texts = [name: string, text: string][];

/** Runs the kernels of one command, on the engine that its `--engine` names. */
export class Runner {
  private readonly engine: EngineChoice;
  private hasWarned = false;

  constructor(
    private readonly context: Context,
    engine?: string,
  ) {
    this.engine = engineNamed(engine);
  }

  execute(kernel: Kernel, texts: Texts, raw = false): Promise<Result> {
    return this.request({
      kernel: kernel.id,
      inputs: parseInputs(kernel, texts),
      raw,
      params: kernel.params,
    });
  }

  async request(request: Request): Promise<Result> {
    const result = await execute(this.context.assets, request, { engine: this.engine });
    const { failure } = result.engine;
    if (failure !== undefined && !this.hasWarned) {
      this.hasWarned = true;
      this.context.printError(
        `avr-ecc: WebAssembly could not be compiled (${failure}), so avr8js ran instead`,
      );
    }
    if (result.refusal && result.matches) throw new RunError('refused', result.refusal.message);
    return result;
  }

  /** Runs the one kernel that a command line names. */
  async openNamed(
    words: string[],
    flags: { raw?: boolean; bits?: string; u?: string; seed?: string },
  ): Promise<Run> {
    const { assets } = this.context;
    const { kernels, inputs: texts } = splitArguments(words, paramsOf(flags));
    if (kernels.length > 1) throw badInput('name one kernel; "compare" takes several');
    const [[kernel], seed, raw] = [kernels, seedOf(flags), flags.raw ?? false];
    const seeded =
      seed === undefined
        ? {}
        : convertInputs(kernel, randomInputs(kernel, seed, await assets.reference()), false, raw);
    const inputs = mergeInputs(kernel, seeded, parseInputs(kernel, texts));
    return openRun(assets, await this.request({ kernel: kernel.id, inputs, raw, params: kernel.params }));
  }
}
