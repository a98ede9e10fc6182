// Pure JavaScript, because browsers withhold `crypto.subtle` on plain-HTTP hosts.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { concatBytes, randomBytes } from '@noble/ciphers/utils.js';
import { base64urlnopad } from '@scure/base';
import * as z from 'zod/mini';
import { formatBytes } from '@/lib/core/document/limits';
import { askApi, callApi } from '@/lib/api-client/call-api';
import { cleanFragment, decodeLink, LinkError, packedOf, unpack, type SharedRoles } from './link';

export const LARGEST_SHORT_LINK = 8 * 2 ** 20;
export const LONGEST_LIFETIME_SECONDS = 10 * 366 * 86_400;

const VERSION = 1;
const BYTES = { key: 32, nonce: 24 };

export const storedSchema = z.object({
  id: z.string(),
  revokeToken: z.string(),
  expiresAt: z.nullable(z.string()),
});

export type StoredLink = z.infer<typeof storedSchema>;

export interface ShortLink extends StoredLink {
  /** `/s/ID#KEY`, after the server's origin. */
  path: string;
}

/** The version, a nonce, and then the packed roles under XChaCha20-Poly1305. */
function seal(packed: Uint8Array): { ciphertext: Uint8Array; key: string } {
  const [key, nonce, header] = [
    randomBytes(BYTES.key),
    randomBytes(BYTES.nonce),
    Uint8Array.of(VERSION),
  ];
  const sealed = xchacha20poly1305(key, nonce, header).encrypt(packed);
  return { ciphertext: concatBytes(header, nonce, sealed), key: base64urlnopad.encode(key) };
}

function keyOf(fragment: string): Uint8Array {
  const text = cleanFragment(fragment);
  if (text === '') throw new LinkError('no-key');
  if (text.length < Math.ceil((BYTES.key * 4) / 3)) throw new LinkError('cut-off');
  try {
    return base64urlnopad.decode(text);
  } catch {
    throw new LinkError('wrong-key');
  }
}

export function unseal(ciphertext: Uint8Array, fragment: string): SharedRoles {
  if ((ciphertext[0] ?? 0) > VERSION) throw new LinkError('newer');
  const key = keyOf(fragment);
  const [header, nonce] = [ciphertext.subarray(0, 1), ciphertext.subarray(1, 1 + BYTES.nonce)];
  let packed: Uint8Array;
  try {
    packed = xchacha20poly1305(key, nonce, header).decrypt(ciphertext.subarray(1 + BYTES.nonce));
  } catch {
    throw new LinkError('wrong-key');
  }
  return unpack(packed);
}

/** Encrypts what a long link's fragment holds, and stores it. The key never leaves the caller. */
export async function shorten(
  server: string,
  fragment: string,
  lifetimeSeconds?: number,
): Promise<ShortLink> {
  const { ciphertext, key } = seal(packedOf(fragment));
  if (ciphertext.length > LARGEST_SHORT_LINK)
    throw new Error(
      `These roles are over the limit of ${formatBytes(LARGEST_SHORT_LINK)} for a short link.`,
    );
  const query = lifetimeSeconds === undefined ? '' : `?expires=${lifetimeSeconds}`;
  const headers = { 'Content-Type': 'application/octet-stream' };
  const request = { method: 'POST', headers, body: new Uint8Array(ciphertext) };
  const stored = await askApi(storedSchema, server, `/links${query}`, request);
  return { ...stored, path: `/s/${stored.id}#${key}` };
}

export async function revoke(
  server: string,
  { id, revokeToken }: Omit<StoredLink, 'expiresAt'>,
): Promise<void> {
  const headers = { Authorization: `Bearer ${revokeToken}` };
  await callApi(server, `/links/${encodeURIComponent(id)}`, { method: 'DELETE', headers });
}

/** The id in the address of a short link or of its embedded view. */
export function shortIdOf(address: string): string | undefined {
  return /^[^#]*[^/#]\/(?:s|embed)\/([\w-]+)\/?(?:[?#]|$)/.exec(address.trim())?.[1];
}

/** The roles behind a link of either kind. A short one is asked of `server`, whatever its address says. */
export async function readLink(server: string, address: string): Promise<SharedRoles> {
  const id = shortIdOf(address);
  const mark = address.indexOf('#');
  const fragment = mark < 0 && address.includes('/') ? '' : address.slice(mark + 1);
  if (id === undefined) return decodeLink(fragment);
  keyOf(fragment);
  const response = await callApi(server, `/links/${id}`);
  return unseal(new Uint8Array(await response.arrayBuffer()), fragment);
}
