import { type JSX, Suspense, useEffect, useEffectEvent, useRef } from 'react';
import type { ProgramSource as Listed } from '../../../analysis/base/source';
import type { DroppedCarry } from '../../../analysis/proof/findings';
import type { SourceFile } from '../../../avr/assembler/files';
import { breakpointsAfterEdit } from '../../../lab/breakpoints';
import { isEditable, type Work } from '../../../lab/work';
import type { Run } from '../../../run/run';
import { lazyComponent } from '../../kit/lazy';
import type { SelectCarry } from '../../state/proofs/selection';
import { works } from '../../state/user-kernels/saved-works';
import type { BuildOutcome } from '../../state/user-kernels/worker';
import { ASSEMBLY } from './editor/assembly';
import { Editor, type EditorProps, type ScrollTarget } from './editor/Editor';
import { replaceLabRoute } from './route';
import { useEditorCarries } from './useEditorCarries';
import { useEditorMarks } from './useEditorMarks';

interface Props {
  id: string;
  work: Work;
  files: SourceFile[];
  /** `code`, `outcome`, `run` and `carries` are given only while they belong to the present source. */
  code?: Listed;
  outcome?: BuildOutcome;
  run?: Run;
  carries?: readonly DroppedCarry[];
  onSelectCarry: SelectCarry;
  cursor?: number;
  fileName?: string;
  scrollTarget?: ScrollTarget;
  scrollTo(sought: ScrollTarget): void;
}

const NO_PROBLEMS: never[] = [];

const ProgramEditor = lazyComponent(async () => (await import('./editor/ProgramEditor')).ProgramEditor);

/** The source in the editor, with its errors and the debugger's marks. Generated code is read-only. */
export function SourcePane({
  id,
  work,
  files,
  code,
  outcome,
  run,
  carries,
  onSelectCarry,
  cursor,
  fileName,
  scrollTarget,
  scrollTo,
}: Props): JSX.Element | null {
  const { source } = work;
  const file = files.find(({ name }) => name === fileName) ?? files.at(0);

  const editorCarries = useEditorCarries(code?.program, file?.name, carries, onSelectCarry);
  const { here, marks, toggleBreakpoint } = useEditorMarks(work, file?.name, code, run, cursor);
  // The editor follows the cursor, but stays where the user is typing when a new build runs.
  const follow = useEffectEvent(() => {
    if (!here || (here.line === scrollTarget?.line && here.file === scrollTarget.file)) return;
    scrollTo({ ...here });
    if (here.file !== file?.name && files.some(({ name }) => name === here.file))
      replaceLabRoute({ file: here.file });
  });
  useEffect(() => follow(), [cursor]);
  // A link sets the cursor before the run exists, so the first scroll waits for the run. The link also sets the file.
  const needsInitialScroll = useRef(cursor !== undefined);
  useEffect(() => {
    if (!needsInitialScroll.current || !here) return;
    needsInitialScroll.current = false;
    scrollTo({ ...here });
  }, [here, scrollTo]);

  if (!file) return null;
  const edit = (text: string): void => {
    if (!isEditable(source)) return;
    const edited = {
      ...source,
      isAsLoaded: undefined,
      files: files.map((one) => (one.name === file.name ? { ...one, text } : one)),
    };
    works.change(id, { source: edited, breakpoints: breakpointsAfterEdit(works.get(id) ?? work, edited) });
  };
  const editor: Omit<EditorProps, 'language'> = {
    ...file,
    id: `${id} ${file.name}`,
    symbol: work.description.entry,
    onChange: isEditable(source) ? edit : undefined,
    problems: outcome && (outcome.problems ?? NO_PROBLEMS),
    marks,
    scrollTarget,
    onToggleBreakpoint: toggleBreakpoint,
  };
  return (
    <>
      {files.length > 1 && (
        <select
          className="files"
          aria-label="File"
          value={file.name}
          onChange={({ target }) => replaceLabRoute({ file: target.value })}
        >
          {files.map(({ name }, i) => (
            <option key={i}>{name}</option>
          ))}
        </select>
      )}
      {source.kind === 'program' ? (
        <Suspense>
          <ProgramEditor key={file.name} {...editor} run={code && run} />
        </Suspense>
      ) : (
        <Editor key={file.name} {...editor} language={ASSEMBLY} carries={editorCarries} />
      )}
    </>
  );
}
