import { type RefObject, type UIEvent, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { range } from '../../../lib/collections';
import { useSize } from '../../kit/hooks/useSize';

export const ROW_HEIGHT = 19;
const OVERSCAN_ROWS = 3;

interface FollowedRows {
  /** The ref for the element that scrolls. */
  ref: RefObject<HTMLDivElement | null>;
  onScroll(event: UIEvent<HTMLDivElement>): void;
  /** The indices of the rows to render. */
  indices: number[];
  /** A row's React key. It stays the same while the user scrolls, and after a jump the new rows take over the old elements. */
  keyOf(index: number): number;
}

/**
 * A virtual list that scrolls to row `current` whenever `followKey` changes, and otherwise stays where the user puts
 * it. It chooses the rows first, and then scrolls the element to them. The usual virtualizers work the other way
 * round, which would leave the list blank while the user drags the cursor.
 */
export function useFollowedRows(count: number, current: number, followKey: string): FollowedRows {
  const ref = useRef<HTMLDivElement>(null);
  const { height } = useSize(ref);
  const [wantedTop, setTop] = useState(0);
  const top = Math.max(0, Math.min(wantedTop, count * ROW_HEIGHT - height));

  const [jumpedTo, setJumpedTo] = useState(0);
  const [followed, setFollowed] = useState<string>();
  if (followed !== `${followKey} ${height}`) {
    setFollowed(`${followKey} ${height}`);
    const offset = current * ROW_HEIGHT - top;
    const isInView = offset >= ROW_HEIGHT && offset <= height - 2 * ROW_HEIGHT;
    const topRow = current - Math.floor(height / 3 / ROW_HEIGHT);
    if (current >= 0 && !isInView) {
      setTop(topRow * ROW_HEIGHT);
      setJumpedTo(Math.max(0, topRow));
    }
  }

  // The scroll position is tracked here, since reading `scrollTop` would force a layout in every step.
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
      if (Math.abs(scrollTop - scrolledTo.current) < 1) return; // This event comes from the `scrollTo` above.
      scrolledTo.current = scrollTop;
      flushSync(() => setTop(scrollTop));
    },
    // Rows that were drawn before the list is measured would move under the pointer a moment later.
    indices: height > 0 ? range(end - first).map((i) => first + i) : [],
    keyOf: (index) => index - jumpedTo,
  };
}
