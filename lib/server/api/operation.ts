import type { MiddlewareHandler } from 'hono';
import type { $ZodType } from 'zod/v4/core';

/** A JSON schema, or `bytes` for a body that is not JSON. */
export type Content = $ZodType | 'bytes';

export type Answer = readonly [description: string, content?: Content];

/** What `npm run openapi` writes of a route into the OpenAPI file. */
export interface Operation {
  id: string;
  summary: string;
  security?: 'registry' | 'revoke';
  query?: $ZodType;
  body?: Content;
  form?: $ZodType;
  /** By status. Those from 400 on are refusals, unless they have content of their own. */
  answers: Record<number, Answer>;
}

export type Described = MiddlewareHandler & { operation: Operation };

/** Stands first among a route's handlers, and passes every request on. */
export function described(operation: Operation): MiddlewareHandler {
  const pass: MiddlewareHandler = (_context, next) => next();
  return Object.assign(pass, { operation }) satisfies Described;
}
