import { create } from 'zustand';

interface NoticeAction {
  label: string;
  run(): void;
}

/** The one message that the page has for the user, if any. */
export const useNotice = create<{ text?: string; action?: NoticeAction; isToast?: boolean }>(() => ({}));

const TOAST_MS = 4000;
let timer: number | undefined;

/** Stays until it is dismissed or replaced. */
export function showNotice(text: string | undefined, action?: NoticeAction): void {
  clearTimeout(timer);
  useNotice.setState({ text, action, isToast: false });
}

/** For a finding about a link that comes late, and must not hide an earlier one. */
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
