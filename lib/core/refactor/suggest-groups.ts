import { UniqueNames } from '../document/file-path';
import { textAt, textsAt, type Value } from '../document/value';
import { count, joinWords } from '../document/wording';
import type { Analysis } from '../language/analysis';
import type { RoleDocument } from '../language/role-document';
import { DENIED } from '../resolve/fields';
import { canExtractFrom } from './extract-parent';
import { SHORTEST_PARAGRAPH, splitParagraphs } from './paragraphs';
import {
  allowListKey,
  CONSTRAINTS_PATH,
  PERSONA_PATH,
  PREAMBLE_PATH,
  sharedParts,
  type SharedPart,
} from './shared-parts';

export interface Suggestion {
  ids: string[];
  /** A free name for the parent. */
  name: string;
  /** What they share, in words. */
  summary: string;
  /** Characters that would no longer be repeated. */
  saving: number;
}

const MOST_CANDIDATES = 60;
const MOST_SUGGESTIONS = 12;
/** Keeping one tool list instead of many is worth more than its few characters. */
const TOOL_LIST_WORTH = 300;

/** Each thing that a role could share, with its weight. */
function featuresOf(role: Value): [feature: string, weight: number][] {
  const paragraphs = [PERSONA_PATH, PREAMBLE_PATH]
    .flatMap((path) => splitParagraphs(textAt(role, path) ?? '').map(({ text }) => text))
    .filter((text) => text.length >= SHORTEST_PARAGRAPH);
  const denied = textsAt(role, DENIED.path).sort().join();
  const toolLists = [allowListKey(role), denied].flatMap((key): [string, number][] =>
    key ? [[key, TOOL_LIST_WORTH]] : [],
  );
  const texts = [...new Set([...paragraphs, ...textsAt(role, CONSTRAINTS_PATH)])];
  return [...texts.map((text): [string, number] => [text, text.length]), ...toolLists];
}

/** Sets of roles that have some feature in common, the most promising first. */
function candidateGroups(roles: RoleDocument[]): RoleDocument[][] {
  const holders = new Map<string, { weight: number; members: RoleDocument[] }>();
  for (const role of roles) {
    for (const [feature, weight] of featuresOf(role.parsed.value ?? null)) {
      if (!holders.has(feature)) holders.set(feature, { weight, members: [] });
      holders.get(feature)?.members.push(role);
    }
  }
  const groups = new Map<string, { score: number; members: RoleDocument[] }>();
  for (const { weight, members } of holders.values()) {
    if (members.length < 2) continue;
    const key = members.map(({ id }) => id).join('\n');
    groups.set(key, {
      members,
      score: (groups.get(key)?.score ?? 0) + weight * (members.length - 1),
    });
  }
  const ranked = [...groups.values()].sort((a, b) => b.score - a.score);
  return ranked.slice(0, MOST_CANDIDATES).map(({ members }) => members);
}

export function describeParts(parts: readonly SharedPart[]): string {
  const paragraphs = parts.filter(({ isProse }) => isProse).flatMap(({ items }) => items).length;
  const lists = parts
    .filter(({ isProse }) => !isProse)
    .map(({ label, items }) =>
      items.length === 0 ? 'having no tools' : count(items.length, label.slice(0, -1)),
    );
  return joinWords([...(paragraphs > 0 ? [count(paragraphs, 'paragraph')] : []), ...lists]);
}

/** After a word that most of the names have, as `react-base` for the `react-…` roles. */
function nameFor(members: RoleDocument[]): string {
  const words = members.map(({ name }) =>
    name.split('-').filter((word) => /^[a-z]\w{2,}/.test(word)),
  );
  const common = words[0]?.find(
    (word) => words.filter((list) => list.includes(word)).length > members.length * 0.6,
  );
  return `${common ?? 'shared'}-base`;
}

/** Groups of roles that would be shorter with a common parent, the greatest saving first. */
export function suggestGroups(analysis: Analysis): Suggestion[] {
  const documents = analysis.documents();
  const taken = documents.map(({ name }) => name);
  const suggestions = candidateGroups(
    documents.filter((document) => canExtractFrom(analysis, document)),
  ).flatMap((members) => {
    const parts = sharedParts(members.map(({ parsed }) => parsed.value ?? null));
    const worth = parts.reduce(
      (sum, { isProse, items }) => sum + (isProse ? items.join('').length : TOOL_LIST_WORTH),
      0,
    );
    if (worth === 0) return [];
    const name = new UniqueNames(taken).claim(nameFor(members));
    return {
      ids: members.map(({ id }) => id),
      name,
      summary: describeParts(parts),
      saving: worth * (members.length - 1),
    };
  });
  return suggestions.sort((a, b) => b.saving - a.saving).slice(0, MOST_SUGGESTIONS);
}
