import type { JSX, ReactNode } from 'react';
import type { Lesson } from '../../../lessons/lesson';
import { useNavigation } from '../../state/navigation';
import { LESSONS } from '../../../routes/route';
import { RouteLink } from '../../state/RouteLink';
import { progressOf } from './store/progress';

/** A link to the step at which the student left a lesson. Without `to`, it leads to the list of lessons. */
export function LessonLink({
  to,
  ...rest
}: {
  to?: Lesson;
  className?: string;
  children: ReactNode;
}): JSX.Element {
  const mode = useNavigation((state) => state.frame.mode);
  const step = to?.steps.find(({ id }) => id === progressOf(to.id).step)?.id;
  return <RouteLink to={LESSONS} frame={{ mode, lesson: to?.id, step }} {...rest} />;
}
