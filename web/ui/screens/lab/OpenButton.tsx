import { FolderOpen } from 'lucide-react';
import { type JSX, useRef } from 'react';
import { openUserFiles } from '../../state/user-kernels/open-in-lab';

export function OpenButton({ className }: { className: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        type="button"
        className={`button ${className}`}
        title="ELF, Intel HEX, assembly, a curve program, or a kernel exported from here"
        onClick={() => input.current?.click()}
      >
        <FolderOpen size={14} /> Open…
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          void openUserFiles([...(target.files ?? [])]);
          target.value = ''; // Otherwise choosing the same file again would fire no event.
        }}
      />
    </>
  );
}
