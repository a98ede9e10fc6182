import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { formatBytes, LIMITS } from '../document/limits';
import { errorMessage } from '../document/wording';
import { isWorthReading } from './candidates';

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
      if (!name.endsWith('/') && isWorthReading(name.replaceAll('\\', '/')))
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

const DAMAGED =
  'It is damaged, encrypted or packed in an unusual way. Unpack the zip and use the folder.';

/** The files of a zip that are worth reading. Throws, saying why, if it cannot be read. */
export function unzip(zip: Uint8Array): Map<string, Uint8Array | Error> {
  try {
    const sizes = listEntries(zip);
    const contents = inflateEntries(zip, sizes);
    const files = Array.from(sizes, ([name, size]): [string, Uint8Array | Error] => {
      const bytes = concat(contents.get(name) ?? []);
      return [name.replaceAll('\\', '/'), bytes.length === size ? bytes : new Error(DAMAGED)];
    });
    return new Map(files);
  } catch (error) {
    const reason =
      error instanceof TooLarge
        ? `It unpacks to more than the limit of ${formatBytes(LIMITS.inflatedBytes)}. Unpack it and use the folder.`
        : `It is not a whole zip file (${errorMessage(error)}).`;
    throw new Error(reason, { cause: error });
  }
}
