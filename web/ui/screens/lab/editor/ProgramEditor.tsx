import type { JSX } from 'react';
import { Editor, type EditorProps } from './Editor';
import { CURVE_PROGRAM } from './program';

/** The editor for a curve program. It is fetched on its own, since it brings the Python parser. */
export const ProgramEditor = (props: Omit<EditorProps, 'language'>): JSX.Element => (
  <Editor {...props} language={CURVE_PROGRAM} />
);
