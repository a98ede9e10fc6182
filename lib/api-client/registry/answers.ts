import * as z from 'zod/mini';

/** The kinds of document that the registry holds. */
export const publishedKind = z.enum(['ossa', 'mplp', 'sprite']);

// What the registry's API answers. Programs rely on these shapes, and clients check them.

export const releaseSchema = z.object({ name: z.string(), version: z.string() });

const publishedRoleSchema = z.extend(releaseSchema, {
  kind: publishedKind,
  syntax: z.enum(['yaml', 'json']),
  text: z.string(),
});

export const bundleSchema = z.extend(releaseSchema, {
  pins: z.array(releaseSchema),
  /** The role itself, then its ancestors, then what those require. */
  roles: z.array(publishedRoleSchema).check(z.minLength(1)),
  notes: z.array(z.string()),
});

const faultSchema = z.object({
  rule: z.string(),
  message: z.string(),
  line: z.optional(z.int()),
  column: z.optional(z.int()),
});

export const outcomeSchema = z.object({
  name: z.string(),
  version: z.optional(z.string()),
  file: z.string(),
  /** Which of the file's documents, from 0. */
  document: z.int(),
  status: z.enum(['new', 'unchanged', 'refused', 'skipped']),
  pins: z.array(releaseSchema),
  /** The version that `widenings` are measured against. */
  previous: z.optional(z.string()),
  widenings: z.array(z.object({ field: z.string(), detail: z.string() })),
  faults: z.array(faultSchema),
  /** A version that would fix the faults which are about the version. */
  suggestedVersion: z.optional(z.string()),
  notes: z.array(z.string()),
});

export const reportSchema = z.object({
  /** The registry holds every role now. Never so after a dry run or a refusal. */
  published: z.boolean(),
  roles: z.array(outcomeSchema),
  secrets: z.array(z.object({ file: z.string(), line: z.int(), kind: z.string() })),
});

export const statusSchema = z.object({
  access: z.enum(['none', 'read', 'publish']),
  /** The server has a token, so signing in is possible. */
  hasToken: z.boolean(),
  /** Why the database cannot be used, if it cannot. */
  outage: z.optional(z.string()),
});

export const lookupSchema = z.object({
  found: z.array(z.extend(releaseSchema, { asked: z.string() })),
});

export type Release = z.infer<typeof releaseSchema>;
export type PublishedRole = z.infer<typeof publishedRoleSchema>;
export type Bundle = z.infer<typeof bundleSchema>;
export type Fault = z.infer<typeof faultSchema>;
export type Outcome = z.infer<typeof outcomeSchema>;
export type PublishReport = z.infer<typeof reportSchema>;
export type RegistryStatus = z.infer<typeof statusSchema>;
export type FoundParent = z.infer<typeof lookupSchema>['found'][number];

export function withStatus(roles: readonly Outcome[], wanted: Outcome['status']): Outcome[] {
  return roles.filter(({ status }) => status === wanted);
}
