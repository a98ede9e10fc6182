import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as z from 'zod';
import { formatBytes, LIMITS } from '@/lib/core/document/limits';
import type { FileMap } from '@/lib/core/document/parse';
import { count } from '@/lib/core/document/wording';
import { Refusal } from '../refusal';

export function limitBody(maxSize: number): MiddlewareHandler {
  const onError = (): never => {
    throw new Refusal(
      413,
      'body-too-large',
      `The request is over this route’s limit of ${formatBytes(maxSize)}.`,
    );
  };
  return bodyLimit({ maxSize, onError });
}

export function checked<Input>(schema: z.core.$ZodType<Input>, input: unknown): Input {
  const result = z.safeParse(schema, input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const place = issue?.path.join('.') || 'the top level';
  throw new Refusal(
    400,
    'malformed-request',
    `The request is malformed at ${place}: ${issue?.message}`,
  );
}

export function checkedJson<Input>(schema: z.core.$ZodType<Input>, text: string): Input {
  let input: unknown;
  try {
    input = JSON.parse(text);
  } catch {
    throw new Refusal(400, 'malformed-request', 'The request’s body is not JSON.');
  }
  return checked(schema, input);
}

export async function jsonBody<Input>(
  { req }: Context,
  schema: z.core.$ZodType<Input>,
): Promise<Input> {
  return checkedJson(schema, await req.text());
}

export const TOO_MANY_FILES = `This is over a workspace’s limit of ${count(LIMITS.workspaceDocuments, 'document')}.`;

/** `[{path, text}]`, as a workspace. */
export const filesSchema: z.ZodType<FileMap> = z
  .array(z.object({ path: z.string().min(1).max(1024), text: z.string() }))
  .min(1)
  .max(LIMITS.workspaceDocuments, TOO_MANY_FILES)
  .refine(
    (files) => new Set(files.map(({ path }) => path)).size === files.length,
    'A path is repeated',
  )
  .transform((files) => new Map(files.map(({ path, text }) => [path, text])));
