import type { Position } from '../document/line-index';
import { pathAt, rangeOf } from '../document/tree';
import { formatPath, textAt, textsAt, valueAt, type Path, type Value } from '../document/value';
import { ALLOWED, DENIED } from '../resolve/fields';
import { schemaAt } from '../schema/schema-at';
import type { Analysis } from './analysis';
import { mentionsIn } from './mentions';
import type { RoleDocument } from './role-document';

export interface FieldInfo {
  id: string;
  path: Path;
  help?: { title: string; description: string; choices: string[] };
  /** The role that the field names. */
  target?: { id: string; name: string; namePath: Path; description?: string; tools: string };
}

export interface Span {
  start: Position;
  end: Position;
}

export function documentAt(
  analysis: Analysis,
  file: string,
  offset: number,
): RoleDocument | undefined {
  const documents = analysis.documentsOf(file);
  return documents.findLast(({ parsed }) => parsed.range.start <= offset) ?? documents[0];
}

function toolsInWords(manifest: Value | undefined): string {
  const [allowed, denied] = [textsAt(manifest, ALLOWED.path), textsAt(manifest, DENIED.path)];
  const limit =
    valueAt(manifest, ALLOWED.path) === undefined ? 'any' : allowed.join(', ') || 'none';
  return `Tools: ${limit}.${denied.length > 0 ? ` Denied: ${denied.join(', ')}.` : ''}`;
}

function actionsInWords(actions: readonly string[] = []): string {
  return actions.length > 0 ? `Capabilities: ${actions.join(', ')}.` : '';
}

function targetAt(analysis: Analysis, document: RoleDocument, path: Path): FieldInfo['target'] {
  const mention = mentionsIn(document).find(
    (candidate) => formatPath(candidate.path) === formatPath(path),
  );
  const link = analysis
    .linksOf(document.id)
    .find((known) => formatPath(known.path) === formatPath(path));
  if (link?.to !== undefined && link.toPart) {
    const { name, path: place, actions } = link.toPart;
    return { id: link.to, name, namePath: [...place, 'name'], tools: actionsInWords(actions) };
  }
  const role = mention && analysis.named(mention.name);
  if (!role?.kind) return undefined;
  const { id, name, kind, parsed } = role;
  const other = kind.id === 'mplp' ? 'An MPLP role.' : actionsInWords(role.parts[0]?.actions);
  const tools = kind.id === 'ossa' ? toolsInWords(analysis.effective(role)?.manifest) : other;
  return {
    id,
    name,
    namePath: kind.namePaths[0],
    description: textAt(parsed.value, kind.descriptionPath),
    tools,
  };
}

/** The document and field at a place in a file, with the schema's help for it. */
export function fieldAt(
  analysis: Analysis,
  file: string,
  position: Position,
): FieldInfo | undefined {
  const offset = analysis.lines(file).offsetAt(position);
  const document = documentAt(analysis, file, offset);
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
  return { id, path, help, target: targetAt(analysis, document, path) };
}

/** Where a field is written, or the nearest thing to it that is. */
export function spanOf(analysis: Analysis, id: string, path: Path): Span | undefined {
  const document = analysis.document(id);
  if (!document?.parsed.root) return undefined;
  const { start, end } = rangeOf(document.parsed.root, path);
  const lines = analysis.lines(document.file);
  return { start: lines.positionAt(start), end: lines.positionAt(end) };
}
