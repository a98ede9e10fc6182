import { addTo, groupBy } from '../../document/grouping';
import { remember } from '../../document/remember';
import { quote } from '../../document/wording';
import {
  descriptionIn,
  isPickedByModel,
  ownNameOf,
  projectOf,
  type RoleDocument,
} from '../role-document';
import { termOf, wordsOf, wordsOfName } from '../terms';
import type { Report } from './loading-findings';

/** The share of all their terms that two descriptions have in common. */
const TOO_ALIKE = 0.8;

interface Described {
  document: RoleDocument;
  terms: Set<string>;
  /** Those that name its subject: they stand in its name too, or are written as a name is. */
  subjects: Set<string>;
}

const known = new WeakMap<RoleDocument, Described>();

function describe(document: RoleDocument, termFor: (word: string) => string): Described {
  const earlier = known.get(document);
  if (earlier) return earlier;
  const words = wordsOf(descriptionIn(document) ?? '');
  const names = [
    ...wordsOfName(ownNameOf(document)),
    ...words.slice(1).filter((word) => /^[\p{Lu}\p{N}]/u.test(word)),
  ];
  const terms = new Set(words.map(termFor).filter(Boolean));
  const described = { document, terms, subjects: new Set(names.map(termFor)) };
  known.set(document, described);
  return described;
}

/** "Reviews Go code…" and "Reviews Rust code…" differ in one word, which is enough. */
function areAlike(first: Described, second: Described): boolean {
  const onlyIn = (one: Described, other: Described): string[] =>
    [...one.terms].filter((term) => !other.terms.has(term));
  const [onlyFirst, onlySecond] = [onlyIn(first, second), onlyIn(second, first)];
  const shared = first.terms.size - onlyFirst.length;
  return (
    shared / (first.terms.size + onlySecond.length) >= TOO_ALIKE &&
    !onlyFirst.some((term) => first.subjects.has(term)) &&
    !onlySecond.some((term) => second.subjects.has(term)) &&
    first.document.name !== second.document.name
  );
}

/** Two that are alike share one of their rarest terms, so only such pairs are compared. */
function alikePairs(group: readonly Described[]): [later: Described, earlier: Described][] {
  const uses = new Map<string, number>();
  for (const { terms } of group)
    for (const term of terms) uses.set(term, (uses.get(term) ?? 0) + 1);
  const byRarity = (a: string, b: string): number =>
    (uses.get(a) ?? 0) - (uses.get(b) ?? 0) || (a < b ? -1 : 1);

  const byTerm = new Map<string, Described[]>();
  return group.flatMap((described): [Described, Described][] => {
    const { terms, subjects } = described;
    const sorted = [...terms].sort(byRarity);
    if (sorted.some((term) => subjects.has(term) && uses.get(term) === 1)) return [];
    const rarest = sorted.slice(0, terms.size - Math.ceil(terms.size * TOO_ALIKE) + 1);
    const twin = rarest
      .flatMap((term) => byTerm.get(term) ?? [])
      .find((other) => areAlike(described, other));
    if (twin) return [[described, twin]];
    for (const term of rarest) addTo(byTerm, term, described);
    return [];
  });
}

/** Agents, or skills, among which a model must choose and cannot. */
export function reportAlike(documents: readonly RoleDocument[], report: Report): void {
  const groups = groupBy(documents.filter(isPickedByModel), (document) =>
    [document.kind?.id, projectOf(document)].join('\0'),
  );
  const termFor = remember(termOf);
  for (const group of groups.values()) {
    const pairs = group.length > 1 ? alikePairs(group.map((one) => describe(one, termFor))) : [];
    for (const [{ document }, { document: twin }] of pairs) {
      const degree = descriptionIn(document) === descriptionIn(twin) ? 'the' : 'nearly the';
      report(document, {
        rule: 'item/alike-descriptions',
        severity: 'warning',
        path: document.kind?.descriptionPath ?? [],
        message: `${quote(twin.name)} has ${degree} same description, so a model cannot tell which to pick. Say what sets this one apart.`,
      });
    }
  }
}
