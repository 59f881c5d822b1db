/** `refused`: a value outside the kernel's domain. `fault`: the chip stopped. */
export type ErrorCode = 'refused' | 'bad-request' | 'fault';

/** Why a request has no result. */
export class RunError extends Error {
  override readonly name = 'RunError';

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** An error that has come from a worker keeps its name, but not its class. */
export const isRunError = (error: unknown): error is Error =>
  error instanceof Error && error.name === 'RunError';
