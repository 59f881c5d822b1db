import { type JSX, useMemo } from 'react';
import { groupOf } from '../../../playground/group';
import { type Stage, STAGES } from '../../../playground/settings';
import { equationOf } from '../../../playground/working';
import type { ToyRoute } from '../../../routes/route';
import { Tabs } from '../../kit/Tabs';
import { pushRoute } from '../../state/navigation';
import { CurveFields } from './fields';
import { MultiplesStage } from './MultiplesStage';
import './playground.css';
import { ExchangeStage, SignatureStage } from './ProtocolStages';
import { RealStage } from './RealStage';
import { SumStage } from './SumStage';

const TABS = Object.entries(STAGES).map(([stage, title], i): [Stage, string] => [
  stage as Stage,
  `${i + 1}. ${title}`,
]);

const MODULAR_STAGES = {
  sum: SumStage,
  multiples: MultiplesStage,
  exchange: ExchangeStage,
  signature: SignatureStage,
};

function ModularStage({
  route,
  stage,
}: {
  route: ToyRoute;
  stage: keyof typeof MODULAR_STAGES;
}): JSX.Element {
  const { a, b, p } = route;
  const group = useMemo(() => groupOf({ a, b, p }), [a, b, p]);
  const Component = MODULAR_STAGES[stage];
  return (
    <>
      <CurveFields route={route} />
      {group ? (
        <Component route={route} group={group} />
      ) : (
        <p className="card reminder" role="alert">
          {equationOf(route)} is no elliptic curve modulo {p}. There 4a³ + 27b² ≡ 0, so one of its points has
          no tangent. Change a, b or p.
        </p>
      )}
    </>
  );
}

/** Leads from a curve over the real numbers to a key exchange and a signature in numbers of one byte. */
export function Playground({ route }: { route: ToyRoute }): JSX.Element {
  const { stage } = route;
  return (
    <main className="playground">
      <Tabs
        label="Stages"
        className="stages"
        tabs={TABS}
        selected={stage}
        onSelect={(next) => pushRoute({ ...route, stage: next })}
      >
        {stage === 'reals' ? <RealStage route={route} /> : <ModularStage route={route} stage={stage} />}
      </Tabs>
    </main>
  );
}
