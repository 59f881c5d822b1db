/** Tries to prove a kernel right for all inputs. */
import type { Program } from '../../avr/formats/program';
import { isField } from '../../catalog/model/curves';
import type { Kernel } from '../../catalog/model/kernel';
import { operationOf } from '../../catalog/model/specification';
import type { Term } from '../../catalog/operations/operation';
import { Budget, LimitReached, OutOfTime } from './budget';
import { CarryLog } from './carry-log';
import { claimText, statementsOf } from './claim';
import type { Findings } from './findings';
import { PROOF_LIMITS } from './limits';
import { Search, type Strategy } from './search/prover';
import { InvalidArgument } from './trusted/checker';
import type { Statement } from './trusted/statement';
import { Obstacle } from './trusted/stops';
import { verify } from './trusted/verify';

export interface ProofOptions {
  /** The attempt gives up after this long. */
  seconds?: number;
  /** The result as a sum of terms over the inputs' values, for a routine that is none of the catalogue's operations. */
  terms?: readonly Term[];
}

/** The cheapest comes first. Most kernels need no other. */
const STRATEGIES = [
  { mergesArms: true, isThorough: false },
  { mergesArms: true, isThorough: true },
  { mergesArms: false, isThorough: false },
];

interface Attempt {
  findings: Findings;
  hasMerged: boolean;
}

function attempt(statement: Statement, program: Program, strategy: Strategy, budget: Budget): Attempt {
  const log = new CarryLog();
  let search: Search | undefined;
  let obstacle: Findings['obstacle'];
  budget.restart();
  try {
    verify(
      statement,
      program,
      (system, inputs) => (search = new Search(program, system, inputs, strategy, budget, log)),
    );
  } catch (error) {
    if (error instanceof Obstacle) obstacle = { message: error.message, pc: error.pc };
    else if (error instanceof OutOfTime) obstacle = { message: error.message, isOutOfTime: true };
    else if (error instanceof LimitReached) obstacle = { message: error.message };
    else if (error instanceof InvalidArgument)
      obstacle = { message: `The search went wrong: ${error.message}.` };
    else throw error;
  }
  const findings = {
    isProved: !obstacle,
    claim: claimText(statement),
    obstacle,
    carries: log.carries(!obstacle || budget.size.paths === 1),
    suspects: search?.suspects ?? [],
    size: { ...budget.size },
  };
  return { findings, hasMerged: search?.hasMerged ?? false };
}

/** @param program the kernel's program, to which `withCaller` has added the CALL */
export function attemptProof(kernel: Kernel, program: Program, options: ProofOptions = {}): Findings {
  const { family, constants = {} } = kernel;
  const terms =
    options.terms ?? operationOf(kernel).terms?.(constants, isField(family) ? family.p : undefined);
  if (!terms) throw new Error(`${kernel.id} has no specification that a proof could use`);
  const budget = new Budget(options.seconds ?? PROOF_LIMITS.seconds);
  const statements = statementsOf(kernel, terms);
  const failures: Findings[] = [];
  for (const statement of statements) {
    const stopsAtSuspect = statement !== statements.at(-1);
    let first: Attempt | undefined;
    for (const strategy of STRATEGIES) {
      if (first && (first.findings.suspects.length > 0 || !(strategy.mergesArms || first.hasMerged))) break;
      const made = attempt(statement, program, { ...strategy, stopsAtSuspect }, budget);
      if (made.findings.isProved) return made.findings;
      const { obstacle } = made.findings;
      if (obstacle?.isOutOfTime) return { ...(first ?? made).findings, obstacle };
      if (!first) failures.push((first = made).findings);
    }
  }
  return failures.find(({ suspects }) => suspects.length === 0) ?? failures[failures.length - 1];
}
