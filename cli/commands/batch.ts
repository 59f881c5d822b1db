import { DecodeStream } from 'encoding-sniffer';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { Runner } from '../../library/runner';
import { type ErrorCode, RunError } from '../../web/catalog/model/errors';
import { messageOf } from '../../web/lib/errors';
import { isGarbled, NOT_UTF8 } from '../../web/lib/text';
import { badInput } from '../../library/errors';
import { type Command, EXIT, expectNoArguments, JSON_FLAG, parseFlags } from '../command';
import { type RunAnswer, answerOf } from '../requests';
import { ENGINE_FLAG } from '../runner';

const Request = z.strictObject({
  kernel: z.string(),
  inputs: z.record(z.string(), z.string({ error: 'must be text in quotes' })).default({}),
  raw: z.boolean().default(false),
  params: z.strictObject({ bits: z.number(), u: z.number() }).partial().optional(),
});

interface Failure {
  kernel?: string;
  code: ErrorCode;
  error: string;
}

function parseJson(line: string): unknown {
  if (isGarbled(line)) throw badInput(`the line ${NOT_UTF8}`);
  try {
    return JSON.parse(line);
  } catch (error) {
    throw badInput(`the line is not JSON: ${messageOf(error)}`);
  }
}

async function answerLine(runner: Runner, line: string): Promise<RunAnswer | Failure> {
  let kernel: string | undefined;
  try {
    const value = parseJson(line);
    kernel = z.object({ kernel: z.string() }).safeParse(value).data?.kernel;
    const { data, error } = Request.safeParse(value);
    if (error) {
      const [{ path, message }] = error.issues;
      throw badInput(`${path.join('.') || 'the request'}: ${message}`);
    }
    const entry = await runner.kernelNamed(data.kernel, data.params);
    return answerOf({ ...(await runner.run(entry, Object.entries(data.inputs), data)), kernel: entry });
  } catch (error) {
    if (error instanceof RunError) return { kernel, code: error.code, error: error.message };
    throw error;
  }
}

export const batch: Command = {
  usage: 'batch [--engine ENGINE]',
  summary: 'Read one JSON request per input line, and print one JSON answer per output line',
  async run(args, context) {
    const { input, print, outputClosed } = context;
    const { values: flags, positionals } = parseFlags(args, { ...JSON_FLAG, ...ENGINE_FLAG });
    expectNoArguments(positionals);
    const runner = new Runner(context, flags.engine);
    let hasFailed = false;
    // This is `decodeText` for a stream, so that each request is answered as it arrives. A byte-order mark has up to
    // 3 bytes.
    const decoded = input.pipe(new DecodeStream({ defaultEncoding: 'utf-8', maxBytes: 3 }));
    for await (const text of createInterface({ input: decoded, crlfDelay: Infinity, signal: outputClosed })) {
      if (outputClosed?.aborted) break; // The signal ends the wait for input, but buffered lines still arrive.
      const line = text.trim();
      if (!line) continue;
      const result = await answerLine(runner, line);
      hasFailed ||= 'code' in result ? result.code === 'fault' : result.reference !== 'match';
      print(JSON.stringify(result));
    }
    input.destroy(); // An input that is still open would keep the process alive.
    return hasFailed ? EXIT.failedCheck : EXIT.success;
  },
};
