import { addTo } from '../../document/grouping';
import { escapeRegExp } from '../../document/wording';
import { itemOf, type RoleDocument } from '../role-document';
import { namesOfItem } from '../set-up/targets';
import { cueFor, cueForSpelling, type Around, type NamedKind } from './mention-cues';

/** An item that a text may name. */
export interface Nameable {
  document: RoleDocument;
  kind: NamedKind;
}

/** A name without its case and its separators. */
export function squeezed(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}

function kindOfNameable(document: RoleDocument): NamedKind | undefined {
  const item = itemOf(document);
  if (item === 'skill' || item === 'command') return item;
  return item === 'agent' && document.names.length > 0 && !document.kind?.holdsRoster
    ? item
    : undefined;
}

export function writtenNames(document: RoleDocument): string[] {
  const { names, aliases, native } = document;
  const own =
    native?.format.isRole === false
      ? namesOfItem(document)
      : [...names.map(({ name }) => name), ...aliases];
  return [...new Set(own)];
}

/** The agents, skills and commands of a workspace, by every name that people write for them. */
export class MentionNames {
  private readonly exact = new Map<string, Nameable[]>();
  private readonly loose = new Map<string, Nameable[]>();
  /** Names that are no single word, the longest first. */
  private readonly phrases: string[];

  constructor(documents: readonly RoleDocument[]) {
    for (const document of documents) {
      const kind = kindOfNameable(document);
      if (!kind) continue;
      for (const name of writtenNames(document)) {
        addTo(this.exact, name, { document, kind });
        addTo(this.loose, squeezed(name), { document, kind });
      }
    }
    this.phrases = [...this.exact.keys()]
      .filter((name) => name.includes(' '))
      .sort((a, b) => b.length - a.length);
  }

  /** Finds the phrases, runs of capitalised words, and single words, in that order. */
  patterns(): RegExp[] {
    const phrases = `(?<![\\p{L}\\d])(?:${this.phrases.map(escapeRegExp).join('|')})(?![\\p{L}\\d])`;
    return [
      ...(this.phrases.length > 0 ? [new RegExp(phrases, 'gu')] : []),
      /\b(?!(?:Ask|Call|Consult|Invoke|Use|The)\b)[A-Z]\w*(?: (?!Agent\b)[A-Z]\w*){1,3}/g,
      /[\p{L}\d]+(?:(?:[-_]+|::?)[\p{L}\d]+)*/gu,
    ];
  }

  /** The items that a word stands for where it is, each with how sure that is. */
  meantBy(word: string, around: () => Around): (Nameable & { isSure: boolean })[] {
    const plain = word.replace('::', ':');
    const exact =
      this.exact.get(plain) ??
      (word.startsWith('agent-') ? this.exact.get(word.slice(6)) : undefined);
    const candidates = exact ?? (/[A-Z_]/.test(word) ? this.loose.get(squeezed(word)) : undefined);
    if (!candidates) return [];
    const context = around();
    return candidates.flatMap((candidate) => {
      const cue = (exact ? cueFor : cueForSpelling)(candidate.kind, word, context);
      return cue ? { ...candidate, isSure: cue === 'sure' } : [];
    });
  }
}
