import type { Draft } from './draft';
import type { ClientFormat, Context } from './format';

/**
 * When the model gets an item's text: at the start; `listed`, as its name and description at the
 * start; with the `files` that it applies to; or only on `use`.
 */
export type When = 'start' | 'listed' | 'files' | 'use';

/** An item that lies where a client looks, in its own folder or in another client's. */
export interface Found extends Context {
  format: ClientFormat;
  draft: Draft;
}

/** What a client makes of an item, where that is not the usual. */
export interface Taken {
  name?: string;
  when?: When;
  /** Why it does not load it. Completes "… does not load this:". */
  refusal?: string;
  /** The item may well be meant for another client, or be unfinished, so the refusal is no error. */
  mayBeForAnother?: boolean;
  /** Of the items of a project with the same slot, only those of the lowest rank load. */
  slot?: string;
  rank?: number;
}

/** Undefined if the client does not look for it. */
export type Take = (found: Found) => Taken | undefined;
