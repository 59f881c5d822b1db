/** What stands around a screen, and stays while the user moves between places. */
import type { Fields, Query } from '../run/query';

/** Large type and one picture; or one view and nothing else, for an iframe. */
export const MODES = ['projector', 'embed'] as const;
export type Mode = (typeof MODES)[number];

export interface Frame {
  mode?: Mode;
  /** The ids of the lesson and the step that stand beside the screen. Without a step, the introduction. */
  lesson?: string;
  step?: string;
}

export const frameFields = ({ lesson, step, mode }: Frame): Fields => ({ lesson, step, mode });

export const readFrame = (query: Query): Frame => ({
  lesson: query.params.get('lesson') || undefined,
  step: query.params.get('step') || undefined,
  mode: query.oneOf('mode', MODES),
});
