import { KERNELS } from './kernels/kernels';
import { type OpfParams, paramProblem } from './kernels/opf/params';
import { RunError } from './model/errors';
import type { Kernel } from './model/kernel';

/** The Lab's verdict on one build. A kernel that passes has no `problem`. */
export interface LabVerdict {
  problem?: string;
}

interface UserEntry {
  kernel: Kernel;
  verdict?: LabVerdict;
}

const BUILT_IN_BY_ID = new Map(KERNELS.map((kernel) => [kernel.id, kernel]));

/** The built-in kernels, plus any user kernels. A catalogue is immutable: `with` and `without` return a new one. */
export class Catalog {
  constructor(private readonly userEntries: ReadonlyMap<string, UserEntry> = new Map()) {}

  get userKernels(): Kernel[] {
    return [...this.userEntries.values()].map(({ kernel }) => kernel);
  }

  readonly find = (id: string): Kernel | undefined =>
    this.userEntries.get(id)?.kernel ?? BUILT_IN_BY_ID.get(id);

  readonly get = (id: string): Kernel => {
    const kernel = this.find(id);
    if (!kernel) throw new RunError('bad-request', `there is no kernel called "${id}"`);
    return kernel;
  };

  /** The kernel that a request names, for the modulus that it asks for. */
  readonly resolve = ({ kernel: id, params = {} }: KernelReference): Kernel => {
    const kernel = this.get(id);
    if (params.bits === undefined && params.u === undefined) return kernel;
    if (!kernel.params || !kernel.withParams)
      throw new RunError('bad-request', `${id} has a fixed size; only the kernels opf/… take bits and u`);
    const { bits = kernel.params.bits, u = kernel.params.u } = params;
    const problem = paramProblem('bits', bits) ?? paramProblem('u', u);
    if (problem) throw new RunError('refused', problem.message);
    return kernel.withParams({ bits, u });
  };

  /** A kernel's name in tables and messages: its id, or for a user kernel, whose id is arbitrary, its title. */
  labelOf(id: string): string {
    return this.userEntries.get(id)?.kernel.title ?? id;
  }

  /** Undefined for a built-in kernel, and for a build that is not judged yet or has been replaced. */
  verdictOn({ id, build }: Kernel): LabVerdict | undefined {
    const entry = this.userEntries.get(id);
    return entry?.kernel.build?.digest === build?.digest ? entry?.verdict : undefined;
  }

  /** Adds a user kernel, replacing any earlier build with the same id. */
  with(kernel: Kernel, verdict?: LabVerdict): Catalog {
    return kernel.build ? new Catalog(new Map(this.userEntries).set(kernel.id, { kernel, verdict })) : this;
  }

  without(id: string): Catalog {
    return new Catalog(new Map([...this.userEntries].filter(([other]) => other !== id)));
  }
}

/** How a request names its kernel. */
export interface KernelReference {
  kernel: string;
  /** The modulus, for a variable-length OPF kernel. A missing parameter defaults to that of the kernel's entry. */
  params?: Partial<OpfParams>;
}

/** The catalogue with no user kernels. */
export const BUILT_IN = new Catalog();

export const builtInKernel = BUILT_IN.get;
