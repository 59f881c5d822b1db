import type { JSX } from 'react';
import { ladderOf } from '../../../analysis/scalar/ladder';
import { stepShown } from '../../../analysis/scalar/shown';
import { useDebuggerState } from '../../state/cursor/useDebuggerState';
import type { PictureProps } from '../picture';
import { LadderDetail } from './LadderDetail';
import { LadderIdea } from './LadderIdea';
import './ladder.css';

export function LadderView(props: PictureProps): JSX.Element {
  const { run, cursor } = props.at;
  const Level = useDebuggerState('showsDetail') ? LadderDetail : LadderIdea;
  return <Level {...props} step={stepShown(run, ladderOf(run), cursor)} />;
}
