import type * as z from 'zod';
import { formatBytes } from '@/lib/core/document/limits';
import { Refusal, type RefusalStatus } from '../refusal';
import { tooMuchWork } from '../work/too-much-work';
import { checkedJson } from './requests';

interface Answer {
  status: 200 | 201 | RefusalStatus;
  body: object;
}

export interface EncodedAnswer extends Pick<Answer, 'status'> {
  json: Uint8Array<ArrayBuffer>;
}

/** The server holds an answer until the client has read it. */
const LARGEST_ANSWER = 64 * 2 ** 20;

function encoded({ status, body }: Answer): EncodedAnswer {
  const text = JSON.stringify(body);
  if (Buffer.byteLength(text) <= LARGEST_ANSWER) return { status, json: Buffer.from(text) };
  return encoded(tooMuchWork(`${formatBytes(LARGEST_ANSWER)} for an answer`));
}

/** A worker's side of a route: from the request's bytes to those of the answer or the refusal. */
export function routeJob<Input>(
  schema: z.ZodType<Input>,
  work: (input: Input) => Answer | Promise<Answer>,
): (body: Uint8Array) => Promise<EncodedAnswer> {
  return async (body) => {
    try {
      return encoded(await work(checkedJson(schema, new TextDecoder().decode(body))));
    } catch (error) {
      if (error instanceof Refusal) return encoded(error);
      throw error;
    }
  };
}
