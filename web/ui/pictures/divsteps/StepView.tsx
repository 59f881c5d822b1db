import type { JSX } from 'react';
import { divstepHintsOf, inversionOf } from '../../../analysis/inverse/divsteps';
import { type Divstep, divstepsIn, type StepCase } from '../../../analysis/inverse/single-steps';
import { singleStepTables } from '../../../analysis/inverse/tables';
import { count } from '../../../lib/format';
import type { Call } from '../../../run/record';
import { Swatch } from '../../kit/charts/Legend';
import { classes } from '../../kit/classes';
import { NumberField } from '../../kit/forms/NumberField';
import { Verdict } from '../../kit/Verdict';
import { useDebuggerActions } from '../../state/cursor/actions';
import type { Inspection } from '../../state/cursor/inspection';
import { Figure } from '../Figure';
import { WorkedIdea } from '../worked/WorkedIdea';
import { modulusNameOf, whichInversion } from './BatchView';
import { bitsOf, TINTS } from './BitLengthChart';
import { StepDrawing } from './StepDrawing';

const CASES: [kind: StepCase, condition: string, effect: string][] = [
  ['even', 'even: g is even', 'g ← g/2, δ ← 1 + δ'],
  ['add', 'add: g is odd, δ < 0', 'g ← (g + f)/2, δ ← 1 + δ'],
  ['swap', 'swap: g is odd, δ > 0', 'g ← (g − f)/2, f ← g, δ ← 1 − δ'],
];

interface Props {
  at: Inspection;
  call: Call;
  /** The steps of one batch, and the one among them that is shown. */
  steps: Divstep[];
  step: Divstep;
}

/** The idea of safegcd: the three cases of a division step, and one step of the run worked through. */
export function StepView({ at, call, steps, step }: Props): JSX.Element {
  const { moveCursor } = useDebuggerActions();
  const { run } = at;
  const inversion = inversionOf(run, call);
  const { stepsPerBatch } = divstepHintsOf(run);
  const total = stepsPerBatch * inversion.batches.length;
  const isSolved = inversion.batches.every(({ matches }) => matches) && inversion.batches.at(-1)?.g === 0n;
  const goTo = (number: number): void => {
    const index = Math.floor((number - 1) / stepsPerBatch);
    const found = divstepsIn(run, call, index).find((one) => one.number === number);
    moveCursor((found ?? inversion.batches[index]).start);
  };
  return (
    <Figure
      title="A division step halves g"
      of={whichInversion(at, call)}
      hasDetail
      asTables={() => singleStepTables(steps)}
      caption={`To invert a, start from f = ${modulusNameOf(run, inversion)}, g = a and δ = ½. When g reaches 0, f is ±1, and the multiple of a in it gives the inverse.`}
      legend={
        <>
          <Swatch tint={TINTS.f}>f</Swatch>
          <Swatch tint={TINTS.g}>g: its low bits, in two’s complement</Swatch>
          <span className="key">δ estimates by how many bits f is longer than g</span>
        </>
      }
    >
      <WorkedIdea
        label="One division step, in binary"
        lines={14}
        rules={CASES.map(([kind, condition, effect]) => (
          <span
            key={kind}
            className={classes('rule step-case tint-z', kind === step.kind && 'is-used')}
            aria-current={kind === step.kind || undefined}
          >
            <span className="muted">{condition}</span>
            {effect}
          </span>
        ))}
        outcome={
          <p className="step-outcome">
            <NumberField label="Step" value={step.number} min={1} max={total} onCommit={goTo} />
            <span>of {count(total)}</span>
            <Verdict ok={step.matches}>
              the kernel’s registers {step.matches ? 'follow' : 'do not follow'} this rule
            </Verdict>
            {!isSolved && <Verdict ok={false}>but the steps do not end in the inverse</Verdict>}
          </p>
        }
      >
        {(stage) => <StepDrawing {...stage} steps={steps} step={step} fullBits={bitsOf(inversion.modulus)} />}
      </WorkedIdea>
    </Figure>
  );
}
