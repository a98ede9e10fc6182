import type { Position } from '../document/line-index';
import { pathAt, rangeOf } from '../document/tree';
import type { Path } from '../document/value';
import { schemaAt } from '../schema/schema-at';
import type { Analysis } from './analysis';

export interface FieldInfo {
  id: string;
  path: Path;
  help?: { title: string; description: string; choices: string[] };
}

export interface Span {
  start: Position;
  end: Position;
}

/** The document and field at a place in a file, with the schema's help for it. */
export function fieldAt(
  analysis: Analysis,
  file: string,
  position: Position,
): FieldInfo | undefined {
  const offset = analysis.lines(file).offsetAt(position);
  const documents = analysis.documentsOf(file);
  const document = documents.findLast(({ parsed }) => parsed.range.start <= offset) ?? documents[0];
  if (!document) return undefined;

  const { id, kind, parsed } = document;
  const path = parsed.root ? pathAt(parsed.root, offset) : [];
  // An entry of a list or map has no help of its own, and borrows its collection's.
  const schema = [path, path.slice(0, -1)]
    .map((candidate) =>
      kind && candidate.length > 0 ? schemaAt(kind.schema, candidate) : undefined,
    )
    .find((candidate) => candidate?.description);
  if (!schema?.title || !schema.description) return { id, path };
  const help = { title: schema.title, description: schema.description, choices: schema.enum ?? [] };
  return { id, path, help };
}

/** Where a field is written, or the nearest thing to it that is. */
export function spanOf(analysis: Analysis, id: string, path: Path): Span | undefined {
  const document = analysis.document(id);
  if (!document?.parsed.root) return undefined;
  const { start, end } = rangeOf(document.parsed.root, path);
  const lines = analysis.lines(document.file);
  return { start: lines.positionAt(start), end: lines.positionAt(end) };
}
