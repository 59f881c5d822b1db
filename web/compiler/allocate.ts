/**
 * Gives each cell a slot of RAM, as a register allocator gives registers: cells that are never live together share a
 * slot, and a copy between two such cells disappears. It also drops the implicit steps whose results nothing reads.
 */
import { ProgramError } from './error';
import { type Cell, type Fixed, type Kind, type Place, type Routine, type Step, stepsOfRoutine } from './ir';

/** Cells that share their RAM. */
interface Group {
  kind: Kind;
  home?: Fixed;
  /** The groups that are live when this one is written, or the other way round. */
  neighbours: Set<Group>;
  /** The slots below this belong to a routine that is called while the group is live. */
  floor: number;
  slot?: number;
  mergedInto?: Group;
}

type Live = Set<Cell>;
type SlotCounts = Record<Kind, number>;

const KINDS: Kind[] = ['element', 'integer', 'scalar'];

const cellsIn = (places: readonly Place[]): Cell[] => places.filter((place) => place.type === 'cell');

/** Slots are numbered for each kind. A callee's come first, so its callers keep clear of them only across the call. */
export class Allocation {
  private readonly groups = new Map<Cell, Group>();
  private readonly slotsUsed = new Map<Routine, SlotCounts>();
  /** What is live at the start of each loop's body, as far as is known. It only grows. */
  private readonly loopHeads = new Map<Step, Live>();
  private copies: { to: Cell; from: Cell; depth: number }[] = [];

  /**
   * @param routines each after all that it calls
   * @param mostLive a routine that keeps more values at once is refused, since the work grows with their square
   */
  constructor(
    routines: readonly Routine[],
    private readonly mostLive: number,
  ) {
    for (const routine of routines) this.allocate(routine);
  }

  /** A cell's home, or else the number of its slot. */
  locationOf(cell: Cell): Fixed | number {
    const { home, slot = 0 } = this.groupOf(cell);
    return home ?? slot;
  }

  private groupOf(cell: Cell): Group {
    let group = this.groups.get(cell) ?? {
      kind: cell.kind,
      home: cell.home,
      neighbours: new Set(),
      floor: 0,
    };
    while (group.mergedInto) group = group.mergedInto;
    this.groups.set(cell, group);
    return group;
  }

  private separate(a: Cell, b: Cell): void {
    if (a === b || a.kind !== b.kind) return;
    const [first, second] = [this.groupOf(a), this.groupOf(b)];
    first.neighbours.add(second);
    second.neighbours.add(first);
  }

  /** Records what one step demands of the slots, given what is live after it. */
  private constrain(step: Step, after: Live, depth: number): void {
    const [results, operands] = [cellsIn(step.results), cellsIn(step.operands)];
    const source = step.op === 'copy' ? operands.at(0) : undefined;
    const writesEarly = step.op === 'call' || (step.op === 'scalar' && step.operator === '*');
    for (const result of results) {
      this.groupOf(result);
      for (const other of [...after, ...results, ...(writesEarly ? operands : [])])
        if (other !== source) this.separate(result, other);
      if (source) this.copies.push({ to: result, from: source, depth });
    }
    if (step.op !== 'call') return;
    const used = this.slotsUsed.get(step.routine) as SlotCounts;
    for (const cell of [...after, ...results, ...operands]) {
      const group = this.groupOf(cell);
      group.floor = Math.max(group.floor, used[cell.kind]);
    }
  }

  /**
   * Goes through a block backwards, and returns what is live before it. Given a depth, it is the last time, and the
   * steps are constrained or dropped.
   */
  private liveBefore(block: Step[], after: Live, atExit: Live, depth?: number): Live {
    let live = new Set(after);
    const kept: Step[] = [];
    for (const step of block.toReversed()) {
      if (step.isImplicit && step.results.every((place) => place.type === 'cell' && !live.has(place)))
        continue;
      if (live.size > this.mostLive)
        throw new ProgramError(step.line ?? 1, 'the program keeps too many values at once');
      kept.push(step);
      if (step.op === 'loop') live = this.liveBeforeLoop(step, live, atExit, depth);
      else if (step.op === 'exit') live = new Set(atExit);
      else {
        if (step.op === 'if')
          live = new Set(
            [step.body, step.otherwise].flatMap((side) => [...this.liveBefore(side, live, atExit, depth)]),
          );
        if (depth !== undefined) this.constrain(step, live, depth);
        for (const cell of cellsIn(step.results)) live.delete(cell);
        for (const cell of cellsIn(step.operands)) live.add(cell);
      }
    }
    if (depth !== undefined) block.splice(0, Infinity, ...kept.reverse());
    return live;
  }

  private liveBeforeLoop(loop: Step & { op: 'loop' }, after: Live, atExit: Live, depth?: number): Live {
    let head = this.loopHeads.get(loop) ?? new Set();
    const atEnd = (): Live => new Set([...after, ...head, ...cellsIn(loop.operands)]);
    for (let known = -1; known !== head.size;) {
      known = head.size;
      head = new Set([...head, ...this.liveBefore(loop.body, atEnd(), atExit)]);
    }
    this.loopHeads.set(loop, head);
    if (depth !== undefined) {
      this.constrain(loop, atEnd(), depth);
      this.liveBefore(loop.body, atEnd(), atExit, depth + 1);
    }
    return new Set(head);
  }

  private merge(a: Group, b: Group): void {
    if (a === b || a.neighbours.has(b) || (a.home && b.home)) return;
    for (const neighbour of b.neighbours) {
      neighbour.neighbours.delete(b);
      neighbour.neighbours.add(a);
      a.neighbours.add(neighbour);
    }
    a.home ??= b.home;
    a.floor = Math.max(a.floor, b.floor);
    b.mergedInto = a;
  }

  private allocate(routine: Routine): void {
    const known = this.groups.size;
    this.copies = [];
    const atExit = this.liveBefore(routine.epilogue, new Set(routine.results), new Set(), 0);
    this.liveBefore(routine.body, atExit, atExit, 0);
    // The copies in the innermost loops cost the most, so they are the first to be removed.
    for (const { to, from } of this.copies.sort((a, b) => b.depth - a.depth))
      this.merge(this.groupOf(to), this.groupOf(from));

    const used: SlotCounts = { element: 0, integer: 0, scalar: 0 };
    const callees = stepsOfRoutine(routine).flatMap((step) => (step.op === 'call' ? [step.routine] : []));
    for (const callee of callees)
      for (const kind of KINDS)
        used[kind] = Math.max(used[kind], (this.slotsUsed.get(callee) as SlotCounts)[kind]);
    this.slotsUsed.set(routine, used);
    for (const cell of [...this.groups.keys()].slice(known).reverse()) {
      const group = this.groupOf(cell);
      if (group.home || group.slot !== undefined) continue;
      const taken = new Set([...group.neighbours].map(({ slot }) => slot));
      for (group.slot = group.floor; taken.has(group.slot);) group.slot++;
      used[group.kind] = Math.max(used[group.kind], group.slot + 1);
    }
  }
}
