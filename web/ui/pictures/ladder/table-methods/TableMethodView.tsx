import type { JSX } from 'react';
import { digitStepsOf } from '../../../../analysis/scalar/digits';
import { stepShown } from '../../../../analysis/scalar/shown';
import { useDebuggerState } from '../../../state/cursor/useDebuggerState';
import type { PictureProps } from '../../picture';
import { TableMethodDetail } from './TableMethodDetail';
import { TableMethodIdea } from './TableMethodIdea';
import '../ladder.css';

export function TableMethodView(props: PictureProps): JSX.Element {
  const { run, cursor } = props.at;
  const Level = useDebuggerState('showsDetail') ? TableMethodDetail : TableMethodIdea;
  return <Level {...props} step={stepShown(run, digitStepsOf(run), cursor)} />;
}
