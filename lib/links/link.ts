import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import { deflateSync, Inflate } from 'fflate';
import * as z from 'zod/mini';
import { formatBytes, LIMITS } from '@/lib/core/document/limits';
import { count } from '@/lib/core/document/wording';
import { countValues } from './count-values';

const LINK_VERSION = 1;

/** Chat tools and mail clients start to cut links at about this length. */
export const LONG_LINK = 8000;

/** Chromium refuses an address longer than 2 MiB. */
export const LONGEST_LINK = 2_000_000;

/** Where a site keeps the set-up that it opens on, as the fragment of a link. */
export const CATALOGUE_FILE = 'set-up.txt';

const filesSchema = z.array(z.tuple([z.string(), z.string()]));

const sharedSchema = z.object({
  name: z.string(),
  /** The id of the document to show first. */
  open: z.optional(z.string()),
  files: filesSchema,
  lenient: z.optional(z.boolean()),
  /** For a comparison: the files as they were before. */
  earlier: z.optional(filesSchema),
});

export type SharedRoles = z.infer<typeof sharedSchema>;

export type LinkFault =
  | 'empty'
  | 'no-link'
  | 'cut-off'
  | 'damaged'
  | 'newer'
  | 'too-large'
  | 'too-many'
  | 'no-key'
  | 'wrong-key';

const MESSAGES: Record<LinkFault, string> = {
  empty: 'This link holds no roles: the part after the # is missing. Ask for the whole link.',
  'no-link': 'This is no Rolesmith link. One has `#v1.` in it, or `/s/` if it is short.',
  'cut-off':
    'This link is cut off. Chat tools often shorten long links; ask for it again, or for the roles as a file.',
  damaged: 'This link is damaged: its contents do not match its checksum. Ask for it again.',
  newer: 'A newer Rolesmith made this link. Update this one to open it.',
  'no-key': 'This link has no key: the part after the # is missing. Ask for the whole link.',
  'wrong-key': 'The key in this link does not open it. Ask for the link again.',
  'too-large': `These roles are over the limit of ${formatBytes(LIMITS.inflatedBytes)} for a link.`,
  'too-many': `This link is over the limit of ${count(LIMITS.workspaceDocuments, 'document')} for a workspace.`,
};

export class LinkError extends Error {
  constructor(readonly fault: LinkFault) {
    super(MESSAGES[fault]);
  }
}

const CHECKSUM_LENGTH = 8;

function checksum(data: string): string {
  return bytesToHex(sha256(new TextEncoder().encode(data))).slice(0, CHECKSUM_LENGTH);
}

/** The fragment `v1.<deflated JSON>.<checksum>`. The checksum comes last, so a cut shows. */
export function encodeLink(shared: SharedRoles): string {
  const json = new TextEncoder().encode(JSON.stringify(shared));
  if (json.length > LIMITS.inflatedBytes) throw new LinkError('too-large');
  const data = base64urlnopad.encode(deflateSync(json, { level: 9 }));
  return `v${LINK_VERSION}.${data}.${checksum(data)}`;
}

// Deflate expands about a thousandfold at most, so a step overshoots the limit by 4 MiB at worst.
const INFLATE_STEP = 4096;

function inflateText(compressed: Uint8Array): string {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let size = 0;
  const stream = new Inflate((chunk, final) => {
    size += chunk.length;
    if (size > LIMITS.inflatedBytes) throw new LinkError('too-large');
    text += decoder.decode(chunk, { stream: !final });
  });
  for (let offset = 0; offset < compressed.length; offset += INFLATE_STEP) {
    const end = offset + INFLATE_STEP;
    stream.push(compressed.subarray(offset, end), end >= compressed.length);
  }
  return text;
}

/** Mail clients wrap long links, and sentences end in punctuation. */
export function cleanFragment(fragment: string): string {
  return fragment.replace(/^#|\s|%20|%0[AD]/gi, '').replace(/[).,;>]{1,3}$/, '');
}

function orDamaged<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError('damaged');
  }
}

/** The deflated JSON in a fragment. */
export function packedOf(fragment: string): Uint8Array {
  const cleaned = cleanFragment(fragment);
  if (cleaned === '') throw new LinkError('empty');
  const [version = '', data = '', sum = ''] = cleaned.split('.');
  if (!/^v\d*$/.test(version)) throw new LinkError('no-link');
  if (Number(version.slice(1)) > LINK_VERSION) throw new LinkError('newer');
  if (sum.length < CHECKSUM_LENGTH) throw new LinkError('cut-off');
  if (sum !== checksum(data)) throw new LinkError('damaged');
  return orDamaged(() => base64urlnopad.decode(data));
}

// A file takes three, on each side of a comparison. Millions of `[]` fit in a link, but not in memory.
const MOST_VALUES = LIMITS.workspaceDocuments * 10;

export function unpack(packed: Uint8Array): SharedRoles {
  const json = orDamaged(() => inflateText(packed));
  if (countValues(json) > MOST_VALUES) throw new LinkError('too-many');
  return orDamaged(() => sharedSchema.parse(JSON.parse(json)));
}

/** Throws a `LinkError` that says what is wrong with the link. */
export function decodeLink(fragment: string): SharedRoles {
  return unpack(packedOf(fragment));
}

/** Whether a link to this server opens only on the machine that made it. */
export function isLocalOnly(server: string): boolean {
  return /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(server).hostname);
}
