import { Fragment, type JSX } from 'react';
import { addressText } from '../../../avr/formats/outline';
import type { Program } from '../../../avr/formats/program';
import { whereIs } from '../../../lab/verdict/wording';
import { Powers } from '../../kit/kernels/Powers';

interface Props {
  program: Program;
  onClick(pc: number): void;
}

export function InstructionLink({ pc, program, onClick }: Props & { pc: number }): JSX.Element {
  return (
    <button type="button" className="link" onClick={() => onClick(pc)}>
      {whereIs(program, pc)}
    </button>
  );
}

/**
 * A sentence of the prover's, with a link to each of these instructions. The prover names an instruction by its
 * address, which the listing does not show, so the link takes the address's place.
 */
export function LinkedText({ text, pcs, ...rest }: Props & { text: string; pcs: number[] }): JSX.Element {
  const pieces = text.split(/(0x\w+)/);
  const unnamed = pcs.filter((pc) => !pieces.includes(addressText(pc)));
  return (
    <>
      {pieces.map((piece, i) => {
        const pc = pcs.find((one) => addressText(one) === piece);
        return pc === undefined ? (
          <Powers key={i} text={piece} />
        ) : (
          <InstructionLink key={i} pc={pc} {...rest} />
        );
      })}
      {unnamed.map((pc, i) => (
        <Fragment key={pc}>
          {i === 0 ? ' Go to ' : ', '}
          <InstructionLink pc={pc} {...rest} />
        </Fragment>
      ))}
    </>
  );
}
