import type { JSX } from 'react';
import type { Flow } from '../../../analysis/dataflow/flow';
import { fromLittleEndian } from '../../../lib/bigint';
import { outputValues } from '../../../catalog/model/encoding';
import { Powers } from '../../kit/kernels/Powers';

/** The last row of the sum is r as it lies in RAM. Where that is not r's value, this says so, and gives the value. */
export function StoredResult({ flow, cursor }: { flow: Flow; cursor: number }): JSX.Element | null {
  const { kernel, call, resultBytes } = flow;
  const [{ name, shift }] = kernel.outputs;
  const stored = fromLittleEndian(resultBytes);
  const value = outputValues(kernel, { [name]: stored }, {})[name];
  if (shift === 0 && value === stored) return null;
  return (
    <p className="stored-result">
      <span className="muted">
        <Powers
          text={`The last row is ${name}’s stored form, ${shift ? `${name}·2^${shift} mod p` : 'not yet below p'}. Its value is `}
        />
      </span>
      <code>{cursor >= call.end ? `0x${value.toString(16)}` : '··'}</code>
    </p>
  );
}
