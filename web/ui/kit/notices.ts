import { create } from 'zustand';

interface NoticeAction {
  label: string;
  run(): void;
}

/** The message that the page is showing. There is at most one at a time. */
export const useNotice = create<{ text?: string; action?: NoticeAction; isToast?: boolean }>(() => ({}));

const TOAST_MS = 4000;
let timer: number | undefined;

/** Shows a notice that stays until it is dismissed or replaced. `undefined` dismisses the present one. */
export function showNotice(text: string | undefined, action?: NoticeAction): void {
  clearTimeout(timer);
  useNotice.setState({ text, action, isToast: false });
}

/** Adds a sentence to the present notice. A problem with a link that is found late must not hide an earlier one. */
export function appendNotice(text: string): void {
  const shown = useNotice.getState().text;
  if (!shown?.includes(text)) showNotice(shown ? `${shown} ${text}` : text);
}

/** Shows a notice that goes away by itself. */
export function showToast(text: string): void {
  clearTimeout(timer);
  useNotice.setState({ text, action: undefined, isToast: true });
  timer = window.setTimeout(() => showNotice(undefined), TOAST_MS);
}
