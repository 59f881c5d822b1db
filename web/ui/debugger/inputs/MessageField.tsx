import type { JSX } from 'react';
import type { Curve } from '../../../catalog/model/curves';
import { hashOf } from '../../../catalog/model/hash';
import { classes } from '../../kit/classes';

interface Props {
  curve: Curve;
  e: bigint;
  text: string;
  onChange(text: string, e: bigint): void;
}

/** Typing a message sets e to its hash. If e is later changed directly, the message stays but is marked as unused. */
export function MessageField({ curve, e, text, onChange }: Props): JSX.Element {
  const isStale = text !== '' && hashOf(curve, text) !== e;
  return (
    <label
      className="message-field"
      title="e becomes the leftmost bits of the SHA-256 of this text, as UTF-8"
    >
      Message
      <textarea
        rows={1}
        className={classes(isStale && 'muted')}
        placeholder="Type a message to set e to its SHA-256"
        value={text}
        onChange={({ target: { value } }) => onChange(value, hashOf(curve, value))}
      />
      {isStale && <span className="muted">e is no longer the hash of this message</span>}
    </label>
  );
}
