/** `refused`: a value outside the kernel's domain. `fault`: the chip stopped. */
export type ErrorCode = 'refused' | 'bad-request' | 'fault';

/** Why a request has no result. */
export class RunError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
