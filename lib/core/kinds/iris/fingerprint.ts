import { blake3 } from '@noble/hashes/blake3.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { isMap, textAt, type Value } from '../../document/value';

const HASHES = { blake3, sha256 };

export type Algorithm = keyof typeof HASHES;

export type Fingerprint = Record<'type' | 'hash', string>;

const UNHASHED_KEYS = ['id', 'fingerprint', '$schema'];

const encoder = new TextEncoder();

function asciiString(text: string): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(/[^ -~]/g, escape);
}

/** JavaScript sorts by UTF-16 units, which differs from code points for emoji. */
function byCodePoint(first: string, second: string): number {
  let index = 0;
  while (index < first.length && first[index] === second[index]) index++;
  return (first.codePointAt(index) ?? -1) - (second.codePointAt(index) ?? -1);
}

/** Sorted keys, no whitespace and only ASCII, without ids and fingerprints at any depth. */
export function canonicalJson(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join()}]`;
  if (!isMap(value)) return typeof value === 'string' ? asciiString(value) : JSON.stringify(value);
  const entries = Object.entries(value)
    .filter(([key]) => !UNHASHED_KEYS.includes(key))
    .sort(([first], [second]) => byCodePoint(first, second));
  return `{${entries.map(([key, item]) => `${asciiString(key)}:${canonicalJson(item)}`).join()}}`;
}

export function algorithmOf(sprite: Value | undefined): Algorithm {
  return textAt(sprite, ['fingerprint', 'type']) === 'sha256' ? 'sha256' : 'blake3';
}

export function fingerprintOf(sprite: Value, type: Algorithm = algorithmOf(sprite)): Fingerprint {
  return { type, hash: bytesToHex(HASHES[type](encoder.encode(canonicalJson(sprite)))) };
}

/** A version 8 UUID that is always the same for one text, so that output does not vary. */
export function uuidFor(text: string): string {
  const hex = bytesToHex(sha256(encoder.encode(text)));
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}
