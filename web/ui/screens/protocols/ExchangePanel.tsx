import type { JSX } from 'react';
import type { Exchange } from '../../../analysis/protocols/protocols';
import { P192_PUBLISHED } from '../../../catalog/kernels/p192/protocols';
import type { ProtocolsRoute } from '../../../routes/protocols-url';
import { Verdict } from '../../kit/Verdict';
import type { JobResults } from '../../state/jobs/useJob';
import { pushRoute } from '../../state/navigation';
import { KeySelect, Panel, Total, Wire } from './Panel';
import { StepBox } from './StepBox';

const NODES = ['A', 'B'] as const;

const OUTCOMES: Record<Exchange['outcome'], string> = {
  agree: 'Both nodes hold the same secret, which was never transmitted.',
  differ:
    'The secrets differ, and neither node can tell: ECDH alone does not authenticate the sender of a key.',
  refused: 'Node B refuses the key as invalid, before using its private key on it.',
};

interface Props {
  route: ProtocolsRoute;
  job: JobResults<Exchange>;
}

export function ExchangePanel({ route, job }: Props): JSX.Element {
  const { mote } = route;
  const { result } = job;
  return (
    <Panel title="Agree on a secret: ECDH" job={job}>
      {result?.keys.map((run, i) => (
        <StepBox
          key={i}
          title="Make a key pair (comb method)"
          node={NODES[i]}
          run={run}
          mote={mote}
          shownInputs={{ private: 'k' }}
          shownOutputs={{ 'public x': 'x', 'public y': 'y' }}
        />
      ))}
      <Wire to="B">
        <KeySelect
          value={route.exchangeKey}
          onChange={(exchangeKey) => pushRoute({ ...route, exchangeKey })}
        />
      </Wire>
      <Wire to="A">B’s public key</Wire>
      {result && (
        <>
          {result.secrets.map((run, i) => (
            <StepBox
              key={i}
              title="Check the key, and multiply it"
              node={NODES[i]}
              run={run}
              mote={mote}
              shownInputs={{ private: 'k', 'their x': 'x', 'their y': 'y' }}
              shownOutputs={{ secret: 'x' }}
            />
          ))}
          <p className="outcome" role="status">
            <Verdict ok={result.outcome === 'agree'}>{OUTCOMES[result.outcome]}</Verdict>
          </p>
          <Total
            what="Node A in all"
            runs={[result.keys[0], result.secrets[0]]}
            published={P192_PUBLISHED.exchangeCycles}
            mote={mote}
          />
        </>
      )}
    </Panel>
  );
}
