import { parse, TomlError } from 'smol-toml';
import { contentsOf, failedContents, type Contents } from '../contents';
import { LineIndex } from '../line-index';
import { plainText } from '../locate';
import { withLazyTree } from '../parse';
import { pastingFault } from '../pasted';
import { lineEnd, lineStart } from '../scan';
import type { SyntaxFault } from '../tree';
import type { ValueMap } from '../value';
import { errorMessage } from '../wording';
import { layoutOf } from './layout';

const DEEPEST = 60;

/** Throws if the text is not TOML. */
export function tomlValue(text: string): ValueMap {
  // Through JSON, so that dates become text and every value is plain data.
  return JSON.parse(JSON.stringify(parse(plainText(text), { maxDepth: DEEPEST }))) as ValueMap;
}

function commentsInToml(text: string): string[] {
  const outsideText = text.replace(/"""[^]*?"""|'''[^]*?'''/g, '');
  return outsideText.match(/^\uFEFF?#.*/gm)?.map((line) => line.trim().slice(1).trim()) ?? [];
}

function tomlFault(text: string, error: unknown): SyntaxFault {
  const offset = error instanceof TomlError ? new LineIndex(text).offsetAt(error) : 0;
  const start = Math.min(offset, text.length);
  const message = pastingFault(text, start) ?? `${errorMessage(error).split('\n')[0]}.`;
  return { start, end: lineEnd(text, start), rule: 'syntax/toml', message };
}

/** The lines above a fault often name the agent. */
function salvageAbove(text: string, offset: number): ValueMap | undefined {
  const above = text.slice(0, lineStart(text, offset));
  try {
    return tomlValue(above);
  } catch {
    return undefined;
  }
}

export function readToml(text: string): Contents {
  try {
    const fields = tomlValue(text);
    const parsed = withLazyTree({ start: 0, end: text.length }, fields, () => layoutOf(text).root);
    return { ...contentsOf(fields, parsed), comments: commentsInToml(text) };
  } catch (error) {
    const fault = tomlFault(text, error);
    return { ...failedContents(text, fault, salvageAbove(text, fault.start)), fields: {} };
  }
}
