/** The instruction or byte under the pointer. Every view highlights what corresponds to it. */
import type { PointerEvent } from 'react';
import { create } from 'zustand';
import { type Focus, NO_FOCUS } from '../../../analysis/dataflow/focus';

export const useHover = create<Focus>(() => NO_FOCUS);

let removalObserver: MutationObserver | undefined;

export function clearHover(): void {
  removalObserver?.disconnect();
  useHover.setState(NO_FOCUS, true);
}

/** An element that is removed under the pointer gets no `pointerleave`, so its removal also clears the highlight. */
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

/** The event handlers for an element that highlights its counterparts in the other views. */
export const hoverProps = (focusOf: () => Focus): HoverProps => ({
  onPointerEnter: ({ currentTarget }) => setHover(currentTarget, focusOf()),
  onPointerLeave: clearHover,
});
