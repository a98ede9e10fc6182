import { BOM, decode } from '@/lib/core/document/decode';

/** Undefined if the text has a character that Windows-1252 lacks. */
function toWindows1252(text: string): Buffer | undefined {
  const byteOf = new Map<string | undefined, number>();
  for (let byte = 1; byte <= 0xff; byte++) byteOf.set(decode(Uint8Array.of(byte))?.text, byte);
  const bytes = Array.from(text, (character) => byteOf.get(character));
  return bytes.every((byte) => byte !== undefined) ? Buffer.from(bytes) : undefined;
}

/** A text in the encoding of a file's earlier bytes, or in UTF-8 if that cannot hold it. */
export function encodeLike(earlier: Buffer, text: string): Buffer {
  const encoding = decode(earlier)?.encoding ?? 'utf-8';
  if (encoding === 'utf-8') return Buffer.from(text);
  if (encoding === 'windows-1252') return toWindows1252(text) ?? Buffer.from(text);

  const encode = (content: string): Buffer => {
    const bytes = Buffer.from(content, 'utf16le');
    return encoding === 'utf-16be' ? bytes.swap16() : bytes;
  };
  const hadBom = earlier.subarray(0, 2).equals(encode(BOM));
  // Without a BOM only a share of ASCII shows that a file is UTF-16.
  const readsBack = decode(encode(text))?.text === text;
  return encode(hadBom || !readsBack ? BOM + text : text);
}
