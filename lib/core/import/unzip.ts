import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { formatBytes, LIMITS } from '../document/limits';
import { errorMessage } from '../document/wording';
import { mayHoldRoles } from './candidates';
import type { SourceFile } from './types';

// Deflate expands about a thousandfold at most, so a step overshoots the limit by 4 MiB at worst.
const STEP = 4096;

class TooLarge extends Error {}

function concat(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

/** The size that the zip's index gives for each file worth reading. */
function listEntries(zip: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  unzipSync(zip, {
    filter({ name, originalSize }) {
      if (!name.endsWith('/') && mayHoldRoles(name.replaceAll('\\', '/')))
        sizes.set(name, originalSize);
      return false;
    },
  });
  return sizes;
}

/** Counts what really comes out, since the sizes that a zip states can lie. */
function inflateEntries(zip: Uint8Array, wanted: Map<string, number>): Map<string, Uint8Array[]> {
  const contents = new Map<string, Uint8Array[]>();
  let total = 0;
  const stream = new Unzip((file) => {
    const readable = file.compression === 0 || file.compression === 8;
    if (!wanted.has(file.name) || !readable) return;
    const chunks: Uint8Array[] = [];
    contents.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) return;
      total += chunk.length;
      chunks.push(chunk);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let offset = 0; offset < zip.length; offset += STEP) {
    stream.push(zip.subarray(offset, offset + STEP), offset + STEP >= zip.length);
    if (total > LIMITS.inflatedBytes) throw new TooLarge();
  }
  return contents;
}

/** The files of a zip that may hold roles, or the reason why it cannot be read. */
export function unzip(path: string, zip: Uint8Array): SourceFile[] | string {
  try {
    const sizes = listEntries(zip);
    const contents = inflateEntries(zip, sizes);
    return Array.from(sizes, ([name, size]) => {
      const bytes = concat(contents.get(name) ?? []);
      const inner = name.replaceAll('\\', '/');
      const damaged =
        'It is damaged, encrypted or packed in an unusual way. Unpack the zip and import the folder.';
      return {
        path: `${path}/${inner}`,
        location: inner,
        named: false,
        bytes: bytes.length === size ? bytes : damaged,
      };
    });
  } catch (error) {
    return error instanceof TooLarge
      ? `It unpacks to more than the limit of ${formatBytes(LIMITS.inflatedBytes)}. Unpack it and import the folder.`
      : `It is not a whole zip file (${errorMessage(error)}).`;
  }
}
