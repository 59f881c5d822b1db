/** The parts of a form whose values are submitted together, as in Compare and Leaks. */
import { type JSX, useState } from 'react';
import type { Values } from '../../../catalog/model/operand';
import type { Reading } from '../../../catalog/reader/reading';
import { usePendingEdit } from '../outdated';
import './value-form.css';

export interface ValueForm {
  textOf(name: string): string;
  /** The texts that differ from the values in use. */
  edits: [name: string, text: string][];
  /** A note on how the last text was parsed, unless it was a plain number. */
  note?: string;
  type(name: string, text: string): void;
  /** Discards the edits, so that the fields show the values in use again. */
  reset(): void;
}

/**
 * @param values the values in use, which the fields show in hex
 * @param read parses a text. Its errors are ignored here, since the form reports them when it is submitted.
 */
export function useValueForm(values: Values, read: (name: string, text: string) => Reading): ValueForm {
  const hexOf = (name: string): string => values[name]?.toString(16) ?? '';
  const key = Object.entries(values).join();
  const [typed, setTyped] = useState<{ valuesKey: string; texts: Record<string, string> }>();
  const [last, setLast] = useState<{ name: string; reading: Reading }>();
  if (typed && typed.valuesKey !== key) setTyped(undefined);
  const texts = typed?.texts ?? {};
  const edits = Object.entries(texts).filter(([name, text]) => text !== hexOf(name));
  const reset = (): void => setTyped(undefined);
  usePendingEdit(edits.length > 0, reset);

  function type(name: string, text: string): void {
    let reading: Reading | undefined;
    try {
      reading = read(name, text);
    } catch {
      reading = undefined;
    }
    const filled = reading?.isCompound
      ? Object.entries(reading.values).map(([part, value]) => [part, value.toString(16)] as const)
      : [[name, text] as const];
    setTyped({ valuesKey: key, texts: { ...texts, ...Object.fromEntries(filled) } });
    setLast(reading && { name, reading });
  }

  const isInUse = Object.entries(last?.reading.values ?? {}).every(([name, value]) => values[name] === value);
  const note = last?.reading.how && (typed || isInUse) && `${last.name} was read as ${last.reading.how}.`;
  return { textOf: (name) => texts[name] ?? hexOf(name), edits, note: note || undefined, type, reset };
}

interface Props {
  form: ValueForm;
  name: string;
  placeholder?: string;
}

/** A textarea that looks and submits like a one-line input, but keeps the line breaks of a pasted key. */
export function ValueField({ form, name, placeholder }: Props): JSX.Element {
  return (
    <label className="value-field">
      <span>{name}</span>
      <textarea
        aria-label={name}
        rows={1}
        wrap="off"
        value={form.textOf(name)}
        placeholder={placeholder}
        spellCheck={false}
        autoComplete="off"
        onChange={(event) => form.type(name, event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          event.currentTarget.form?.requestSubmit();
        }}
      />
    </label>
  );
}
