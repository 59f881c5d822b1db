import type { JSX } from 'react';
import { programStepsOf } from '../../../../analysis/program/steps';
import { wrongStepOf } from '../../../../analysis/program/wrong-step';
import { isAtRest, stepShown } from '../../../../analysis/scalar/shown';
import { useDebuggerState } from '../../../state/cursor/useDebuggerState';
import type { PictureProps } from '../../picture';
import { ProgramDetail } from './ProgramDetail';
import { ProgramIdea } from './ProgramIdea';
import '../ladder.css';
import '../idea.css';

/** The passes of a curve program's loop over its scalar. A wrong run opens on its first wrong step. */
export function ProgramView(props: PictureProps): JSX.Element {
  const { run, cursor } = props.at;
  const Level = useDebuggerState('showsDetail') ? ProgramDetail : ProgramIdea;
  const wrong = isAtRest(run, cursor) ? wrongStepOf(run) : undefined;
  return <Level {...props} step={wrong?.step ?? stepShown(run, programStepsOf(run), cursor)} />;
}
