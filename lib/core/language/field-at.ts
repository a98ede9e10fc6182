import type { Position } from '../document/line-index';
import { BODY } from '../document/markdown/body';
import { pathAt, rangeOf } from '../document/tree';
import { formatPath, textsAt, valueAt, type Path, type Value } from '../document/value';
import { asOssa } from '../formats/as-ossa';
import { ALLOWED, DENIED } from '../resolve/fields';
import { schemaAt } from '../schema/schema-at';
import type { Analysis } from './analysis';
import { mentionsIn } from './mentions';
import { descriptionIn, type RoleDocument } from './role-document';
import { sourcePathOf } from './source-map';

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
  if (!documents[0]?.native)
    return documents.findLast(({ parsed }) => parsed.range.start <= offset) ?? documents[0];

  // Settings surround the hooks and servers of their file, so the smallest item counts.
  const sizeOf = ({ parsed }: RoleDocument): number => parsed.range.end - parsed.range.start;
  const [innermost] = documents
    .filter(({ parsed }) => parsed.range.start <= offset && offset <= parsed.range.end)
    .sort((first, second) => sizeOf(first) - sizeOf(second));
  return (
    innermost ?? documents.findLast(({ parsed }) => parsed.range.start <= offset) ?? documents[0]
  );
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
    (candidate) => formatPath(sourcePathOf(document, candidate.path)) === formatPath(path),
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
  const {
    id,
    name,
    kind,
    parts: [part],
  } = role;
  const manifest = asOssa(analysis.effective(role)?.manifest ?? null, kind);
  const tools = part || !kind.isRole ? actionsInWords(part?.actions) : toolsInWords(manifest);
  return {
    id,
    name,
    namePath: kind.namePaths[0],
    description: descriptionIn(role),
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
  // A tip over every word of the prompt would only be in the way.
  if (!schema?.title || !schema.description || path[0] === BODY) return { id, path };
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
