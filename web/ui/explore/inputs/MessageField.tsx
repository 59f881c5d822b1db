import { type JSX, useState } from 'react';
import type { Curve } from '../../../catalog/curves';
import { hashOf } from '../../../catalog/hash';
import { classes } from '../../shared/classes';

interface Props {
  curve: Curve;
  e: bigint;
  onHash(e: bigint): void;
}

/** Typing a message sets e to its hash. If e is then set otherwise, the text stays, marked as not in use. */
export function MessageField({ curve, e, onHash }: Props): JSX.Element {
  const [text, setText] = useState('');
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
        placeholder="Type one, and e becomes its SHA-256"
        value={text}
        onChange={(event) => {
          setText(event.target.value);
          onHash(hashOf(curve, event.target.value));
        }}
      />
      {isStale && <span className="muted">e is not its hash</span>}
    </label>
  );
}
