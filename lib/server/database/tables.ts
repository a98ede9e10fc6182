import type { Kysely } from 'kysely';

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
}

export type Database = Kysely<Tables>;
