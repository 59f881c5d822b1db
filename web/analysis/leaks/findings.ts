/** Findings of taint tracking, each with its line of source. */
import { splitOffset } from '../../avr/formats/program';
import { disassemble } from '../../avr/isa/disassemble';
import type { Program } from '../../avr/formats/program';
import { groupBy, sum } from '../../lib/collections';
import { type ProgramSource, sourceAt } from '../base/source';
import { type Table, tabulate } from '../../lib/table';
import type { Run } from '../../run/run';
import { callingPcOf } from '../program/lines';
import type { LeakFinding, SecretBranch } from './tracking';

export interface Site {
  /** The instruction's position, as `symbol+offset`. */
  at: string;
  instruction: string;
  file?: string;
  line?: number;
  source?: string;
}

/**
 * The annotations in a listing's comments, such as `@r4=L[0]`, which are meant for the pictures and not for a
 * reader.
 */
const ANNOTATIONS = /\s*;( @\S+)+$| @\S+/g;

function instructionAt(program: Program, pc: number): string {
  const instruction = program.at(pc);
  return instruction ? disassemble(instruction, program) : '';
}

/** @param linePc the instruction whose line of source is named */
export function siteOf(code: ProgramSource, pc: number, linePc = pc): Site {
  const source = sourceAt(code, linePc);
  return {
    at: code.program.nameOfCode(pc) ?? '',
    instruction: instructionAt(code.program, pc),
    file: source?.file,
    line: source?.line,
    source: source?.text.replace(ANNOTATIONS, '').replace(/\s+/g, ' ').trim(),
  };
}

/** The site of the instruction that runs at a cycle. In a curve program, its line is the user's. */
export const siteAt = (run: Run, { pc, cycle }: { pc: number; cycle: number }): Site =>
  siteOf(run, pc, callingPcOf(run, pc, cycle));

export type LocatedFinding = LeakFinding & Partial<Pick<SecretBranch, 'balanced'>> & Site;

export const locateFindings = (code: ProgramSource, findings: readonly LeakFinding[]): LocatedFinding[] =>
  findings.map((finding) => ({ ...finding, ...siteOf(code, finding.pc, finding.callingPc) }));

export const lineOf = ({ file, line }: Site): string => (file === undefined ? '' : `${file}:${line}`);

export interface FindingGroup {
  /** A function, or a line of a curve program. */
  name: string;
  /** That line's text. */
  source?: string;
  findings: LocatedFinding[];
  count: number;
}

/** Groups a curve program's findings by its lines, and those of any other kernel by function. */
export function groupFindings(
  { kernel }: Pick<Run, 'kernel'>,
  findings: readonly LocatedFinding[],
): FindingGroup[] {
  const isByLine = kernel.build?.curveProgram !== undefined;
  const groups = groupBy(findings, (finding) => (isByLine ? lineOf(finding) : splitOffset(finding.at)[0]));
  return [...groups].map(([name, inGroup]) => ({
    name,
    source: isByLine ? inGroup[0].source : undefined,
    findings: inGroup,
    count: sum(inGroup.map(({ count }) => count)),
  }));
}

export interface Excerpt {
  file: string;
  /** `count` is how often a finding on that line ran. */
  lines: { number: number; text: string; count: number }[];
}

/** The source around the findings. Excerpts that would touch are joined. */
export function excerptsOf({ sources }: ProgramSource, findings: readonly LocatedFinding[]): Excerpt[] {
  const CONTEXT = 4;
  return [...groupBy(findings, ({ file }) => file ?? '')].flatMap(([file, inFile]) => {
    const near = (sources.get(file) ?? [])
      .map((text, i) => ({
        number: i + 1,
        text: text.replace(ANNOTATIONS, ''),
        count: sum(inFile.filter(({ line }) => line === i + 1).map(({ count }) => count)),
      }))
      .filter(({ number }) => inFile.some(({ line = 0 }) => Math.abs(line - number) <= CONTEXT));
    const stretches = groupBy(near.entries(), ([i, { number }]) => number - i);
    return [...stretches.values()].map((stretch) => ({ file, lines: stretch.map(([, line]) => line) }));
  });
}

export const areBranches = (findings: readonly LocatedFinding[]): boolean =>
  findings.some(({ balanced }) => balanced !== undefined);

export const timeOf = ({ balanced }: LocatedFinding): string => (balanced ? 'balanced' : 'may vary');

export const findingTable = (name: string, title: string, findings: readonly LocatedFinding[]): Table =>
  tabulate<LocatedFinding>(
    { name, title },
    [
      { key: 'kind', title: 'Kind', cell: ({ kind }) => kind },
      { key: 'at', title: 'At', cell: ({ at }) => at },
      { key: 'instruction', title: 'Instruction', cell: ({ instruction }) => instruction },
      { key: 'count', title: 'Times', cell: ({ count }) => count },
      { key: 'on', title: 'Depends on', cell: ({ on }) => on.join(', ') },
      { key: 'line', title: 'Line', cell: lineOf },
      { key: 'source', title: 'Source', cell: ({ source }) => source },
      ...(areBranches(findings) ? [{ key: 'time', title: 'Time', cell: timeOf }] : []),
    ],
    findings,
  );

export const LIST_TITLES = {
  branches: 'Branches, skips and jumps that depend on a secret',
  addresses: 'Addresses that depend on a secret',
  declared: 'Outcomes declared public',
} as const;

export const ON_ADDRESSES =
  'The chip has no cache, so an access takes the same cycles at any address. But the address lines draw power, ' +
  'and so a secret address can show in a trace.';
