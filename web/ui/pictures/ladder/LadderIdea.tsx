import { type JSX, useMemo, useRef } from 'react';
import { childrenOf } from '../../../analysis/base/calls';
import { ladderHintsOf, ladderOf, type LadderStep } from '../../../analysis/scalar/ladder';
import { checkStep } from '../../../analysis/scalar/ladder-check';
import { railsOf } from '../../../analysis/scalar/rails';
import { isAtRest, pageOf } from '../../../analysis/scalar/shown';
import { roleOf } from '../../../analysis/scalar/step';
import { ladderTables } from '../../../analysis/scalar/tables';
import { AutoSizer } from '../../kit/charts/AutoSizer';
import { Swatch } from '../../kit/charts/Legend';
import { classes } from '../../kit/classes';
import { useSize } from '../../kit/hooks/useSize';
import { Figure } from '../Figure';
import type { PictureProps } from '../picture';
import { LADDER_TEXTS } from './ladder-texts';
import { Rails } from './Rails';
import { type Card, StepCards } from './StepCards';
import { StepOverview } from './StepOverview';
import './idea.css';

/** How many key bits fit side by side. Beyond that the drawing grows instead. */
const bitsAcross = (width: number): number => (width < 440 ? 2 : width < 600 ? 3 : width < 900 ? 4 : 5);

/** The registers as rails over a stretch of key bits, and the formulas that one bit ran. */
export function LadderIdea({ at, viewForScope, step }: PictureProps & { step: LadderStep }): JSX.Element {
  const { run, cursor } = at;
  const box = useRef<HTMLDivElement>(null);
  const across = bitsAcross(useSize(box).width);
  const { form } = ladderHintsOf(run);
  const { title, caption, roles, doubles, results } = LADDER_TEXTS[form];
  const rails = useMemo(() => railsOf(run, pageOf(ladderOf(run), step, across)), [run, step, across]);
  const rail = rails.find((one) => one.step === step) ?? rails[0];
  const cards = step.calls.flatMap((call): Card[] => {
    const role = roleOf(run, call);
    const result = results(rail)[role];
    const title = (role !== 'none' && roles[role]) || '';
    return result && childrenOf(run, call).length > 0 ? [{ calls: [call], title, result }] : [];
  });
  const { matches } = checkStep(run, step);
  const adds = doubles === 'opens' ? 'closes' : 'opens';
  const hasTwoRails = form === 'co-z' || form === 'x-only';
  const isResting = isAtRest(run, cursor);

  return (
    <Figure
      hasDetail
      asTables={() => ladderTables(run)}
      title={title}
      caption={caption}
      legend={
        <>
          <Swatch tint={`tint-${doubles}`}>×2 double</Swatch>
          <Swatch tint={`tint-${adds}`}>+ add</Swatch>
          {hasTwoRails && <span>rung: R1 = R0 + P</span>}
          {hasTwoRails && <span>swap: the two pointers trade places</span>}
          {form === 'co-z' && rail.before.times === 0 && (
            <span>k is padded to {ladderOf(run).length} bits</span>
          )}
          {rail.before.times > 0 && <span>m: the earlier bits, as a number</span>}
          {rail.before.times === 0 && rails[0].before.plus === 0 && !rails[0].isSetUp && (
            <span>∞: the point 0·P</span>
          )}
        </>
      }
    >
      <div ref={box} className={classes('ladder scalar-idea', !hasTwoRails && 'leads-with-bars')}>
        <StepOverview run={run} step={step} framed={across} isAtRest={isResting} />
        <AutoSizer className="scalar-drawing">
          {(size) => <Rails {...size} run={run} rails={rails} step={step} isAtRest={isResting} />}
        </AutoSizer>
        <StepCards
          at={at}
          viewForScope={viewForScope}
          step={step}
          cards={cards}
          check={{ isRight: matches, text: matches ? 'RAM holds this' : 'RAM holds other points' }}
        />
      </div>
    </Figure>
  );
}
