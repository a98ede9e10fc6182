import type { Position } from '../document/line-index';
import { lineEnd, lineStart } from '../document/scan';
import type { Path } from '../document/value';
import type { Analysis } from './analysis';
import { fieldAt } from './field-at';

export interface Hit {
  id: string;
  name: string;
  path: Path;
  position: Position;
  excerpt: string;
}

const SHORTEST_QUERY = 3;
const MOST_HITS = 30;

/** The first lines that hold the query, whatever its case. */
export function searchText(analysis: Analysis, query: string): Hit[] {
  if (query.trim().length < SHORTEST_QUERY) return [];
  const pattern = new RegExp(
    query
      .trim()
      .replace(/[^\w\s]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`),
    'gi',
  );
  const hits: Hit[] = [];

  for (const file of new Set(analysis.items().map((document) => document.file))) {
    const text = analysis.text(file);
    pattern.lastIndex = 0;
    for (
      let match = pattern.exec(text);
      match && hits.length < MOST_HITS;
      match = pattern.exec(text)
    ) {
      const position = analysis.lines(file).positionAt(match.index);
      const { id = '', path = [] } = fieldAt(analysis, file, position) ?? {};
      pattern.lastIndex = lineEnd(text, match.index);
      const from = Math.max(lineStart(text, match.index), match.index - 30);
      const excerpt = text.slice(from, Math.min(pattern.lastIndex, from + 100)).trim();
      hits.push({ id, name: analysis.document(id)?.name ?? file, path, position, excerpt });
    }
  }
  return hits;
}
