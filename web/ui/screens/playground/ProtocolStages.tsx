import { type JSX, type ReactNode, useMemo } from 'react';
import { several } from '../../../lib/format';
import { isSamePoint } from '../../../playground/chip';
import { multiplesOf } from '../../../playground/group';
import { exchangeKeys, type Signing, signAndVerify } from '../../../playground/protocols';
import { equationOf, type WorkedStep, workExchange, workSignature } from '../../../playground/working';
import { Swatch } from '../../kit/charts/Legend';
import { Verdict } from '../../kit/Verdict';
import { Board } from './Board';
import { type StageProps, WholeField } from './fields';
import { type Mark, ModularPlot, pointTableOf } from './ModularPlot';

interface ProtocolBoardProps extends Pick<StageProps, 'group'> {
  name: string;
  caption: string;
  fields: ReactNode;
  marks: Mark[];
  steps: WorkedStep[];
  children: ReactNode;
}

function ProtocolBoard({ group, name, marks, ...rest }: ProtocolBoardProps): JSX.Element {
  const multiples = useMemo(() => multiplesOf(group, group.generator), [group]);
  const isSubgroup = group.n < group.order;
  const all: Mark[] = [
    { point: group.generator, name: 'G', role: 'given' },
    ...marks.map((mark) => (mark.point ? mark : { ...mark, name: `${mark.name} = ∞` })),
  ];
  return (
    <Board
      title={`${name} on ${equationOf(group)} modulo ${group.p}`}
      plot={(size) => (
        <ModularPlot group={group} marks={all} highlighted={isSubgroup ? multiples : []} {...size} />
      )}
      legend={
        <>
          <Swatch tint="tint-none">a point of the curve</Swatch>
          {isSubgroup && <Swatch tint="tint-multiply">a multiple of G</Swatch>}
        </>
      }
      pointTable={pointTableOf(group, multiples, 'G')}
      {...rest}
    />
  );
}

const infinityNote = (what: string, n: number): JSX.Element => (
  <p className="reminder">
    {what} is a multiple of n = {n}, so its point is ∞. Choose another.
  </p>
);

export function ExchangeStage({ route, group }: StageProps): JSX.Element {
  const exchange = exchangeKeys(group, route);
  const { publicA, publicB, sharedAtA, sharedAtB } = exchange;
  const agree = isSamePoint(sharedAtA, sharedAtB);
  return (
    <ProtocolBoard
      group={group}
      name="A key exchange (ECDH)"
      caption="A and B each send one point in the open, and both arrive at a point S that was never sent."
      fields={
        <>
          <WholeField route={route} name="da" label="A’s secret" />
          <WholeField route={route} name="db" label="B’s secret" />
        </>
      }
      marks={[
        { point: publicA, name: 'Q₁', role: 'first' },
        { point: publicB, name: 'Q₂', role: 'second' },
        { point: sharedAtA, name: 'S', role: 'result' },
      ]}
      steps={workExchange(group, route, exchange)}
    >
      {publicA && publicB ? (
        <>
          <Verdict ok={agree}>{agree ? 'A and B share a secret' : 'A and B disagree'}</Verdict>
          <p className="muted">
            An eavesdropper must find a secret from its public key. That is the discrete logarithm. Here it
            takes {several((route.da % group.n) - 1, 'addition')} of G to reach Q₁. On P-256, the best method
            known takes about 2¹²⁸.
          </p>
        </>
      ) : (
        infinityNote(publicA ? 'B’s secret' : 'A’s secret', group.n)
      )}
    </ProtocolBoard>
  );
}

function Outcome({ route, group: { n }, signing }: StageProps & { signing: Signing }): JSX.Element {
  const { publicKey, noncePoint, r, verification } = signing;
  if (!publicKey || !noncePoint) return infinityNote(publicKey ? 'The nonce' : 'The private key', n);
  if (!verification)
    return (
      <p className="reminder">
        {r === 0 ? 'r' : 's'} is 0, which ECDSA does not allow. Choose another nonce, or a curve with a larger
        n.
      </p>
    );
  const { isValid } = verification;
  const isChanged = route.sent !== route.received;
  return (
    <>
      <Verdict ok={isValid}>{isValid ? 'B accepts the signature' : 'B rejects the signature'}</Verdict>
      {!isChanged && <p className="muted no-export">Change e′ to tamper with the message.</p>}
      {isChanged && isValid && (
        <p className="muted">
          The hash was changed, but among only {n} values a few others pass too. With a real n, nobody can
          find a message that has one of them.
        </p>
      )}
    </>
  );
}

export function SignatureStage({ route, group }: StageProps): JSX.Element {
  const signing = signAndVerify(group, route);
  const { publicKey, noncePoint, verification } = signing;
  const rebuilt: Mark[] = verification
    ? [{ point: verification.point, name: 'R′', role: verification.isValid ? 'result' : 'rejected' }]
    : [];
  return (
    <ProtocolBoard
      group={group}
      name="A signature (ECDSA)"
      caption="A hides a point R in two numbers. With A’s public key and the right hash, B lands on R again."
      fields={
        <>
          <WholeField route={route} name="da" label="d" />
          <WholeField route={route} name="nonce" label="k" />
          <WholeField route={route} name="sent" label="e" along={(received) => ({ received })} />
          <WholeField route={route} name="received" label="e′" />
        </>
      }
      marks={[
        { point: publicKey, name: 'Q', role: 'first' },
        { point: noncePoint, name: 'R', role: 'second' },
        ...rebuilt,
      ]}
      steps={workSignature(group, route, signing)}
    >
      <Outcome route={route} group={group} signing={signing} />
    </ProtocolBoard>
  );
}
