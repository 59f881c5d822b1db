import { type JSX, useState } from 'react';
import { LONGEST_NAME } from '../../../lab/work';
import { works } from '../../state/user-kernels/saved-works';

/** The name is saved on every keystroke. If the field is left empty, the previous name is restored. */
export function WorkName({ id, name }: { id: string; name: string }): JSX.Element {
  const [typing, setTyping] = useState<{ text: string; before: string }>();
  const type = (text: string): void => {
    const before = typing?.before ?? name;
    setTyping({ text, before });
    works.change(id, { name: text.trim() || before });
  };
  return (
    <input
      aria-label="Name of the kernel"
      value={typing?.text ?? name}
      maxLength={LONGEST_NAME}
      onChange={({ target }) => type(target.value)}
      onBlur={() => setTyping(undefined)}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
    />
  );
}
