import { create } from 'zustand';

interface Action {
  label: string;
  act(): void;
}

/** The one message that the page has for the user, if any. */
export const useNotice = create<{ text?: string; action?: Action; isBrief?: boolean }>(() => ({}));

const BRIEF_MS = 4000;
let timer: number | undefined;

/** Stays until it is dismissed or replaced. */
export function notify(text: string | undefined, action?: Action): void {
  clearTimeout(timer);
  useNotice.setState({ text, action, isBrief: false });
}

/** For a finding about a link that comes late, and must not hide an earlier one. */
export function addNotice(text: string): void {
  const shown = useNotice.getState().text;
  if (!shown?.includes(text)) notify(shown ? `${shown} ${text}` : text);
}

/** Shows a notice that goes away by itself. */
export function mention(text: string): void {
  clearTimeout(timer);
  useNotice.setState({ text, action: undefined, isBrief: true });
  timer = window.setTimeout(() => notify(undefined), BRIEF_MS);
}
