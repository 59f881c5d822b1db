import { useEffect, useRef } from 'react';
import type { Values } from '../../../../catalog/model/operand';
import type { Verdict } from '../../../../lab/verdict/verdict';
import { useNavigation } from '../../../state/navigation';
import { replaceLabRoute } from '../route';

const areEqual = (x: Values, y: Values): boolean =>
  Object.keys({ ...x, ...y }).every((name) => x[name] === y[name]);

/**
 * While the verdict names a wrong result, the debugger runs that failing input in place of the example. Inputs that the
 * user chose are left alone.
 */
export function useFailingInput(verdict: Verdict | undefined): void {
  const failure = verdict?.results.failure;
  // An overlap cannot be set up in the debugger, so the input alone would not fail there.
  const failing = failure?.wrongByte && !failure.overlap ? failure : undefined;
  const [isJudged, inputs, raw] = [verdict !== undefined, failing?.inputs, failing?.raw];
  const shown = useRef<Values>({});
  useEffect(() => {
    const { route } = useNavigation.getState();
    if (!isJudged || route.screen !== 'lab') return;
    const wanted = inputs ?? {};
    const isUsersChoice = ![{}, shown.current, wanted].some((values) => areEqual(values, route.inputs));
    if (isUsersChoice) return;
    shown.current = wanted;
    if (!areEqual(wanted, route.inputs)) replaceLabRoute({ inputs: wanted, raw: raw ?? false });
  }, [isJudged, inputs, raw]);
}
