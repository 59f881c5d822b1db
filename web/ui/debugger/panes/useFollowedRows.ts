import { type RefObject, type UIEvent, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { range } from '../../../lib/collections';
import { useSize } from '../../kit/hooks/useSize';

export const ROW_HEIGHT = 19;
const OVERSCAN_ROWS = 3;

interface FollowedRows {
  /** For the element that scrolls. */
  ref: RefObject<HTMLDivElement | null>;
  onScroll(event: UIEvent<HTMLDivElement>): void;
  /** The rows to draw. */
  indices: number[];
}

/**
 * The rows in view of a long list, which goes to row `current` whenever `moment` changes and otherwise stays
 * where the user puts it. The rows are chosen first and the element is scrolled to them. A virtualizer works
 * the other way round, and so would leave the list blank for as long as a drag goes on.
 */
export function useFollowedRows(count: number, current: number, followKey: string): FollowedRows {
  const ref = useRef<HTMLDivElement>(null);
  const { height } = useSize(ref);
  const [wantedTop, setTop] = useState(0);
  const top = Math.max(0, Math.min(wantedTop, count * ROW_HEIGHT - height));

  const [followed, setFollowed] = useState<string>();
  if (followed !== `${followKey} ${height}`) {
    setFollowed(`${followKey} ${height}`);
    const offset = current * ROW_HEIGHT - top;
    const isInView = offset >= ROW_HEIGHT && offset <= height - 2 * ROW_HEIGHT;
    if (current >= 0 && !isInView) setTop((current - Math.floor(height / 3 / ROW_HEIGHT)) * ROW_HEIGHT);
  }

  // Where the element is. Asking it would force a layout in the middle of every step.
  const scrolledTo = useRef(0);
  useLayoutEffect(() => {
    if (Math.abs(top - scrolledTo.current) >= 1) ref.current?.scrollTo({ top });
    scrolledTo.current = top;
  }, [top]);

  const first = Math.max(0, Math.floor(top / ROW_HEIGHT) - OVERSCAN_ROWS);
  const end = Math.min(count, Math.ceil((top + height) / ROW_HEIGHT) + OVERSCAN_ROWS);
  return {
    ref,
    onScroll({ currentTarget: { scrollTop } }) {
      if (Math.abs(scrollTop - scrolledTo.current) < 1) return; // the echo of the scroll above
      scrolledTo.current = scrollTop;
      flushSync(() => setTop(scrollTop));
    },
    indices: range(end - first).map((i) => first + i),
  };
}
