/** `refused`: a value is outside the kernel's domain. `fault`: the simulated chip trapped. */
export type ErrorCode = 'refused' | 'bad-request' | 'fault';

/** The error that explains why a request has no result. */
export class RunError extends Error {
  override readonly name = 'RunError';

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** Tests the name, because an error that comes from a worker keeps its name but loses its class. */
export const isRunError = (error: unknown): error is Error =>
  error instanceof Error && error.name === 'RunError';
