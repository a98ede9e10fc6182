import type { Flaw } from './flaw';
import { LineIndex } from './line-index';
import type { ParsedDocument } from './parse';
import type { SyntaxFault } from './tree';
import type { ValueMap } from './value';

/** What the reader of one language makes of a file. */
export interface Contents {
  fields: ValueMap;
  /** Other ways to read an ambiguous header. A role gets only the tools that all of them grant. */
  alternatives: ValueMap[];
  comments: string[];
  repairs: string[];
  /** Those of the repairs that cannot bear on what the agent may do. */
  harmlessRepairs?: string[];
  /** One for each of the repairs. */
  flaws: Flaw[];
  /** Why the file could not be read. */
  failure?: string;
  /** For Markdown: the text around the header, trimmed, and whether there was a header. */
  body: string;
  hasHeader: boolean;
  /** The whole file, with offsets in its real text. */
  parsed: ParsedDocument;
}

/** Of a file that has its fields and nothing else. */
export function contentsOf(fields: ValueMap, parsed: ParsedDocument): Contents {
  const lists = { alternatives: [], comments: [], repairs: [], flaws: [] };
  return { fields, parsed, body: '', hasHeader: false, ...lists };
}

export function failedContents(text: string, fault: SyntaxFault, salvage?: ValueMap): Contents {
  const { line, column } = new LineIndex(text).positionAt(fault.start);
  const parsed = { range: { start: 0, end: text.length }, faults: [fault], salvage };
  const failure = `Line ${line}, column ${column}: ${fault.message}`;
  return { ...contentsOf(salvage ?? {}, parsed), failure };
}
