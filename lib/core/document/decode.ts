export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

export interface DecodedText {
  text: string;
  encoding: Encoding;
  /** It is neither UTF-8 nor has a BOM, so its text may not be what was written. */
  isUncertain?: true;
}

export const BOM = '\uFEFF';

/** UTF-16 without a BOM shows as a zero in every other byte, because most of the text is ASCII. */
function sniffUtf16(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 512);
  if (!sample.includes(0)) return undefined;
  const zerosAt = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (odd > sample.length / 8 && even < odd / 4) return 'utf-16le';
  if (even > sample.length / 8 && odd < even / 4) return 'utf-16be';
  return undefined;
}

function tryDecode(bytes: Uint8Array, encoding: Encoding): DecodedText | undefined {
  try {
    // A UTF-8 BOM stays in the text, so that saving the file gives the same bytes.
    const decoder = new TextDecoder(encoding, { fatal: true, ignoreBOM: encoding === 'utf-8' });
    return { text: decoder.decode(bytes), encoding };
  } catch {
    return undefined;
  }
}

// Node 20 decodes windows-1252 as Latin-1, which turns curly quotes into control characters.
const WINDOWS_1252_FROM_0X80 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function decodeWindows1252(bytes: Uint8Array): DecodedText {
  const text = new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (char) => WINDOWS_1252_FROM_0X80.charAt(char.charCodeAt(0) - 0x80));
  return { text, encoding: 'windows-1252' };
}

/** The text of a file, or undefined if it is not text. */
export function decode(bytes: Uint8Array): DecodedText | undefined {
  const utf16 = sniffUtf16(bytes);
  const decoded = utf16
    ? tryDecode(bytes, utf16)
    : (tryDecode(bytes, 'utf-8') ?? decodeWindows1252(bytes));
  if (!decoded || decoded.text.includes('\0')) return undefined;
  const isSure = utf16 ? bytes[0] === 0xff || bytes[0] === 0xfe : decoded.encoding === 'utf-8';
  return isSure ? decoded : { ...decoded, isUncertain: true };
}

export function withoutBom(text: string): string {
  return text.startsWith(BOM) ? text.slice(1) : text;
}

export type SavedAs = Omit<DecodedText, 'text'>;
