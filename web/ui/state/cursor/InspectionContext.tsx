import { createContext, type ReactNode, use } from 'react';
import type { Inspection } from './inspection';

/**
 * Carries the cursor past the resizable panels and the tabs, which are slow to render and do not depend on it.
 * Skipping them keeps one step of the debugger within one animation frame.
 */
export const InspectionContext = createContext<Inspection | undefined>(undefined);

/** Renders again at every move of the cursor, even where its parent does not. */
export function AtCursor({ children }: { children(at: Inspection): ReactNode }): ReactNode {
  const at = use(InspectionContext);
  return at && children(at);
}
