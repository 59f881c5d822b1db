import type { JSX } from 'react';
import type { Signature } from '../../../../catalog/user/arithmetic';
import { operationOf } from '../../../../catalog/model/specification';
import { takesRanges } from '../../../../catalog/user/ranges';
import { type FieldsProps, TextField } from './fields';

/** The fields that say what a kernel accepts and promises. */
export function PromiseFields({
  description,
  set,
  signature,
}: FieldsProps & { signature: Signature }): JSX.Element {
  const { inputsBelow, resultBelow, mayOverlap = false, callerChecks = false } = description;
  const usualInputs = operationOf(signature).formula?.isDoubleLength
    ? 'Any product of numbers below p'
    : signature.inputsBelow
      ? 'Any bytes'
      : 'p, and whatever it can return';
  return (
    <fieldset>
      <legend>What it promises</legend>
      {takesRanges(signature) && (
        <>
          <TextField
            label="Inputs below"
            title="A bound such as p, 2p or 2^256"
            value={inputsBelow}
            placeholder={usualInputs}
            onChange={(text) => set({ inputsBelow: text })}
          />
          <TextField
            label="Result below"
            title="A bound such as p, 2p or 2^256"
            value={resultBelow}
            placeholder="No bound; or p, 2p, 2^255"
            onChange={(text) => set({ resultBelow: text })}
          />
        </>
      )}
      <label className="check">
        <input
          type="checkbox"
          checked={mayOverlap}
          onChange={({ target }) => set({ mayOverlap: target.checked || undefined })}
        />
        The result may overlap an input
      </label>
      {signature.checksInputs && (
        <label className="check" title="Otherwise it must refuse a key or a nonce that is invalid">
          <input
            type="checkbox"
            checked={callerChecks}
            onChange={({ target }) => set({ callerChecks: target.checked || undefined })}
          />
          Its caller has checked the keys
        </label>
      )}
    </fieldset>
  );
}
