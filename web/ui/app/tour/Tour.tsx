import { type JSX, useEffect, useRef, useState } from 'react';
import { pushRoute } from '../../state/navigation';
import { LESSONS } from '../../../routes/route';
import { endTour } from './state';

/** tour.css outlines the part of the page that each stop names. */
const STOPS = [
  {
    part: 'header',
    title: 'One run',
    text: 'The chip has just multiplied two 256-bit numbers. These figures were counted as it ran, and an independent reference checked the result.',
  },
  {
    part: 'picture',
    title: 'Drawn from the run',
    text: 'Each dot is one multiplication of two bytes. Point at one to highlight its instruction and its bytes, and click to go there. The tabs show the same run in other ways.',
  },
  {
    part: 'transport',
    title: 'Forwards and backwards',
    text: 'Press Play, drag along the timeline, or step with the arrow keys. Picture, code, registers and memory all follow.',
  },
  {
    part: 'catalogue',
    title: 'Other kernels',
    text: 'A kernel is one routine of the firmware, from an addition to a whole signature. The list gives each one’s cycles. Use Inputs and result, at the top right, to run one on your own numbers.',
  },
  {
    part: 'screens',
    title: 'The other screens',
    text: 'Explore also has whole protocols, and a curve to play with. Compare benchmarks and races kernels, Leaks tries side-channel attacks on them, and the Lab tests kernels that you write. Lessons start from the very beginning.',
  },
];

export function Tour(): JSX.Element {
  const [index, setIndex] = useState(0);
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => next.current?.focus(), []);
  const { part, title, text } = STOPS[index];
  const isLast = index === STOPS.length - 1;
  const advance = (): void => {
    if (!isLast) return setIndex(index + 1);
    endTour();
    pushRoute(LESSONS);
  };
  return (
    <aside
      className="tour-card"
      data-part={part}
      aria-label="Tour"
      onKeyDown={({ key }) => key === 'Escape' && endTour()}
    >
      <div role="status">
        <h2>
          {title}{' '}
          <span className="muted">
            {index + 1} of {STOPS.length}
          </span>
        </h2>
        <p>{text}</p>
      </div>
      <div className="controls">
        <button ref={next} type="button" className="button primary" onClick={advance}>
          {isLast ? 'Open the lessons' : 'Next'}
        </button>
        <button type="button" className="button quiet" onClick={endTour}>
          Close
        </button>
      </div>
    </aside>
  );
}
