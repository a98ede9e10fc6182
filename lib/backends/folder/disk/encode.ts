import { utf8ToBytes } from '@noble/hashes/utils.js';
import { BOM, decode } from '@/lib/core/document/decode';
import { quote } from '@/lib/core/document/wording';

/** Each byte of such a file is read as one character, so what is not edited comes back as it was. */
function toSingleBytes(text: string): Uint8Array {
  const byteOf = new Map<string | undefined, number>();
  for (let byte = 1; byte <= 0xff; byte++) byteOf.set(decode(Uint8Array.of(byte))?.text, byte);
  return Uint8Array.from(text, (character) => {
    const byte = byteOf.get(character);
    if (byte !== undefined) return byte;
    throw new Error(
      `It is not UTF-8, and cannot hold ${quote(character)}. Save it as UTF-8 first.`,
    );
  });
}

function toUtf16(text: string, isLittleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let index = 0; index < text.length; index++)
    view.setUint16(2 * index, text.charCodeAt(index), isLittleEndian);
  return new Uint8Array(view.buffer);
}

/** A text in the encoding of a file's earlier bytes. Throws if that cannot hold it. */
export function encodeLike(earlier: Uint8Array, text: string): Uint8Array {
  const encoding = decode(earlier)?.encoding ?? 'utf-8';
  if (encoding === 'utf-8') return utf8ToBytes(text);
  if (encoding === 'windows-1252') return toSingleBytes(text);
  const encode = (content: string): Uint8Array => toUtf16(content, encoding === 'utf-16le');
  const hadBom = encode(BOM).every((byte, index) => byte === earlier[index]);
  // Without a BOM only a share of ASCII shows that a file is UTF-16.
  const readsBack = decode(encode(text))?.text === text;
  return encode(hadBom || !readsBack ? BOM + text : text);
}
