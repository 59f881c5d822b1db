import { verdictFields } from '../cli/verdict-report';
import type { VerifyResult } from './types';
import type { Judged } from './verify';

export const reportOf = ({ run, verdict }: Judged): VerifyResult =>
  ({ as: run.kernel.build?.description.as, ...verdictFields(run, verdict) }) as VerifyResult;
