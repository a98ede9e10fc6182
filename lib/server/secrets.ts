import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 128 random bits, fit for an address. */
export function randomSecret(): string {
  return randomBytes(16).toString('base64url');
}

export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** Takes the same time wherever the two differ. */
export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(digestOf(given)), Buffer.from(digestOf(expected)));
}

export function bearerOf(authorization: string | null | undefined): string | undefined {
  return /^Bearer +(\S.*)$/i.exec(authorization ?? '')?.[1];
}
