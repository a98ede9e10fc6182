import { lineEnd } from '../document/scan';
import type { Path } from '../document/value';
import type { KindId } from '../kinds/kind';
import { Analysis } from '../language/analysis';
import { documentId, parseDocumentId } from '../language/document-id';
import { proseMentions } from '../language/prose/prose-mentions';
import type { RoleDocument } from '../language/role-document';
import type { Dependency } from '../language/set-up/set-up';
import { mentionKey } from '../refactor/follow-rename';
import type { EdgeType, FileLine } from './graph/build-graph';
import { placeOfEdge } from './graph/whole-graph';

/** One place where an item names another, for a person to read. */
export interface ReferenceLine extends FileLine {
  type: EdgeType;
  /** It stands in a rule about the item, such as a denial, and is no dependency. */
  isRule?: boolean;
  /** The item at the other end. Without an id, it is missing. */
  other: { id?: string; name: string; kind?: KindId };
  /** The document that the place is in. */
  id: string;
  path: Path;
  text: string;
  /** For a mention: what to pass to a rename so that it changes too. */
  key?: string;
}

export interface References {
  uses: ReferenceLine[];
  usedBy: ReferenceLine[];
}

const LONGEST_TEXT = 160;

function textOfLine(analysis: Analysis, { file, line }: FileLine, offset?: number): string {
  const text = analysis.text(file);
  const start = analysis.lines(file).offsetAt({ line, column: 1 });
  const from = Math.max(start, (offset ?? 0) - LONGEST_TEXT / 4);
  return (
    (from > start ? '…' : '') +
    text.slice(from, Math.min(lineEnd(text, start), from + LONGEST_TEXT)).trim()
  );
}

type Declared = Pick<Dependency, 'to' | 'target' | 'path' | 'isRule' | 'excerpt'> & {
  type: EdgeType;
};

export function declaredIn(analysis: Analysis, document: RoleDocument): Declared[] {
  return [...analysis.linksOf(document.id), ...analysis.factsOf(document).dependencies];
}

/** What an item names, and what names it, in fields and then in prose. */
export function referencesOf(analysis: Analysis, id: string): References {
  const references: References = { uses: [], usedBy: [] };
  const listed = new Set<string>();
  const add = (
    from: string,
    to: string | undefined,
    name: string,
    line: Omit<ReferenceLine, 'other'>,
  ): void => {
    const endAt = (end: string | undefined): ReferenceLine['other'] => {
      const document = analysis.document(end ?? '');
      return { id: document?.id, name: document?.name ?? name, kind: document?.kind?.id };
    };
    // One line can be both a rule about an item and a dependency on it.
    const key = JSON.stringify([from, to ?? name, line.type, line.file, line.line, line.key]);
    if (listed.has(key)) return;
    listed.add(key);
    if (from === id) references.uses.push({ ...line, other: endAt(to) });
    else references.usedBy.push({ ...line, other: endAt(from) });
  };

  for (const document of analysis.items()) {
    for (const reference of declaredIn(analysis, document)) {
      const { type, to, target, path, isRule } = reference;
      const place =
        document.id === id || to === id
          ? placeOfEdge(analysis, { ...reference, from: document.id })
          : undefined;
      if (place)
        add(document.id, to, target, {
          ...place,
          type,
          isRule,
          id: document.id,
          path,
          text: textOfLine(analysis, place),
        });
    }
  }
  for (const mention of proseMentions(analysis, id)) {
    const { from, to, file, line, path, start } = mention;
    const owner = parseDocumentId(from).file === file ? from : documentId(file, 0);
    const isDeclared = [...references.uses, ...references.usedBy].some(
      (other) => other.type !== 'mentions' && other.file === file && other.line === line,
    );
    const text = textOfLine(analysis, mention, start);
    if (!isDeclared)
      add(from, to, '', {
        type: 'mentions',
        id: owner,
        file,
        line,
        path,
        text,
        key: mentionKey(mention),
      });
  }
  return references;
}
