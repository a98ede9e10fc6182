import type { Kysely } from 'kysely';
import type { DependencyType } from '@/lib/core/kinds/kind';
import type { PublishedRole } from '@/lib/api-client/registry/answers';

export interface Tables {
  /** Updating a row locks it on both databases, so these also make writers take turns. */
  counters: { name: string; value: number | string };
  links: {
    id: string;
    ciphertext: Buffer;
    /** What it counts for against the limit on storage. */
    size: number;
    revoke_digest: string;
    /** Times are ISO text in UTC, which sorts alike on both databases. */
    created_at: string;
    expires_at: string | null;
  };
  /** The cookies of those who have signed out, until they would have expired. */
  ended_sessions: { digest: string; expires_at: string };
  /** A row is never changed or deleted. */
  role_versions: PublishedRole & {
    /** Every ancestor's name and version, as JSON. */
    pins: string;
    /** The version that `widenings` were counted against. */
    previous: string | null;
    widenings: number;
    published_at: string;
  };
  /** What each version points at. `inherits` is for an ancestor that is no parent. */
  role_ties: {
    name: string;
    version: string;
    type: 'extends' | 'inherits' | DependencyType;
    target: string;
    /** Only ancestors are pinned. */
    target_version: string | null;
  };
  /** The latest version of each role, prepared for searching. */
  roles: {
    name: string;
    version: string;
    /** Another name that references find it by. */
    alias: string | null;
    words: string;
    labels: string;
    capabilities: string;
    /** These two are JSON, which escapes the NUL that PostgreSQL cannot store. */
    limits: string;
    card: string;
  };
}

export type Database = Kysely<Tables>;
