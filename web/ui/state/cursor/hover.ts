/** What the pointer is over, which lights its counterparts in every view. */
import type { PointerEvent } from 'react';
import { create } from 'zustand';
import { type Focus, NO_FOCUS } from '../../../analysis/dataflow/focus';

export const useHover = create<Focus>(() => NO_FOCUS);

let removalObserver: MutationObserver | undefined;

export function clearHover(): void {
  removalObserver?.disconnect();
  useHover.setState(NO_FOCUS, true);
}

/** An element that is removed under the pointer gets no `pointerleave`, so its removal clears the focus too. */
export function setHover(element: Element, focus: Focus): void {
  removalObserver?.disconnect();
  removalObserver = new MutationObserver(() => {
    if (!element.isConnected) clearHover();
  });
  removalObserver.observe(document.body, { childList: true, subtree: true });
  useHover.setState(focus, true);
}

export interface HoverProps {
  onPointerEnter(event: PointerEvent): void;
  onPointerLeave(): void;
}

/** For an element that lights its counterparts. */
export const hoverProps = (focusOf: () => Focus): HoverProps => ({
  onPointerEnter: ({ currentTarget }) => setHover(currentTarget, focusOf()),
  onPointerLeave: clearHover,
});
