import { UniqueNames } from '../document/file-path';
import { textAt, textsAt, type Value } from '../document/value';
import { count, joinWords } from '../document/wording';
import type { Analysis } from '../language/analysis';
import { roleNameOf, type RoleDocument } from '../language/role-document';
import { CONSTRAINTS, DENIED, PREAMBLE, PROMPT } from '../resolve/fields';
import { canExtractFrom } from './extract-parent';
import { allowListKey, sharedParts, type SharedPart } from './shared-parts';
import { Outline } from './shared-sections';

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
  const sections = [PROMPT, PREAMBLE]
    .flatMap((field) => new Outline(role, field).sections)
    .map(({ text }) => text);
  const wholeTexts = [PROMPT, PREAMBLE].flatMap(({ path }) => textAt(role, path) || []);
  const denied = textsAt(role, DENIED.path).sort().join();
  const toolLists = [allowListKey(role), denied].flatMap((key): [string, number][] =>
    key ? [[key, TOOL_LIST_WORTH]] : [],
  );
  const texts = [...new Set([...sections, ...wholeTexts, ...textsAt(role, CONSTRAINTS.path)])];
  return [...texts.map((text): [string, number] => [text, text.length]), ...toolLists];
}

/** Sets of roles that have some feature in common, the most promising first. */
function candidateGroups(roles: RoleDocument[]): RoleDocument[][] {
  const holders = new Map<string, { weight: number; members: RoleDocument[] }>();
  for (const role of roles) {
    for (const [feature, weight] of featuresOf(role.role ?? null)) {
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
  const amounts = new Map<string, number>();
  for (const part of parts) {
    const amount = part.kind === 'list' ? part.items.length : 1;
    amounts.set(part.noun, (amounts.get(part.noun) ?? 0) + amount);
  }
  const phrases = [...amounts].map(([noun, amount]) =>
    amount === 0 ? 'having no tools' : count(amount, noun),
  );
  return joinWords(phrases);
}

/** After a word that most of the names have, as `react-base` for the `react-…` roles. */
function nameFor(members: RoleDocument[]): string {
  const words = members.map((member) =>
    roleNameOf(member)
      .split('-')
      .filter((word) => /^[a-z]\w{2,}/.test(word)),
  );
  const common = words[0]?.find(
    (word) => words.filter((list) => list.includes(word)).length > members.length * 0.6,
  );
  return `${common ?? 'shared'}-base`;
}

/** Groups of roles that would be shorter with a common parent, the greatest saving first. */
export function suggestGroups(analysis: Analysis): Suggestion[] {
  const documents = analysis.roles();
  const taken = documents.map(({ name }) => name);
  const suggestions = candidateGroups(
    documents.filter((document) => canExtractFrom(analysis, document)),
  ).flatMap((members) => {
    const parts = sharedParts(members.map(({ role }) => role ?? null));
    const worth = parts.reduce(
      (sum, part) => sum + (part.kind === 'list' ? TOOL_LIST_WORTH : part.text.length),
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
