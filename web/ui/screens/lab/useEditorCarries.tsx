import { useMemo } from 'react';
import type { DroppedCarry } from '../../../analysis/proof/findings';
import type { Program } from '../../../avr/formats/program';
import { groupBy } from '../../../lib/collections';
import { CARRY_STATUSES } from '../../debugger/proof/CarryMark';
import { CarryReason } from '../../debugger/proof/CarryReason';
import { type SelectCarry, useSelectedCarry } from '../../state/proofs/selection';
import type { EditorCarries } from './editor/Editor';
import { replaceLabRoute } from './route';

const byUrgency = (a: DroppedCarry, b: DroppedCarry): number =>
  CARRY_STATUSES.indexOf(a.status) - CARRY_STATUSES.indexOf(b.status);

/**
 * The dropped carries of one file, as its editor shows them. A line that uses a macro may drop several. Its mark is
 * that of the most urgent one, and each click selects the next.
 */
export function useEditorCarries(
  program: Program | undefined,
  file: string | undefined,
  carries: readonly DroppedCarry[] | undefined,
  onSelect: SelectCarry,
): EditorCarries {
  const { carry: selected } = useSelectedCarry(program, carries);
  const byLine = useMemo(() => {
    const lineOf = ({ pc }: DroppedCarry): number => {
      const origin = program?.parts.lines.get(pc);
      return origin && origin.file === file ? origin.line : 0;
    };
    return groupBy((carries ?? []).filter(lineOf).sort(byUrgency), lineOf);
  }, [program, file, carries]);
  const lines = useMemo(() => new Map([...byLine].map(([line, [{ status }]]) => [line, status])), [byLine]);
  return {
    lines,
    onClick(line) {
      const here = byLine.get(line);
      if (here) onSelect(here[(here.findIndex((carry) => carry === selected) + 1) % here.length].pc);
    },
    onCaretMove: () => selected && replaceLabRoute({ carry: undefined, partner: undefined }),
    noteAt(line) {
      const carry = selected ?? byLine.get(line)?.[0];
      return program && carry && <CarryReason carry={carry} program={program} onSelect={onSelect} />;
    },
  };
}
