import { textAt, textsAt, valueAt, type Path, type Value } from '../document/value';
import { ALLOWED, DENIED } from '../resolve/fields';
import { sharedParagraphs, withoutParagraphs } from './paragraphs';

export const PERSONA_PATH = ['spec', 'role'] as const;
export const PREAMBLE_PATH = ['spec', 'instructions', 'preamble'] as const;
export const CONSTRAINTS_PATH = ['spec', 'instructions', 'constraints'] as const;

/** Something that several roles all say in one field. */
export interface SharedPart {
  label: string;
  path: Path;
  /** Paragraphs go to the parent's preamble, since a child's persona would replace the parent's. */
  isProse: boolean;
  items: string[];
}

function sharedProse(label: string, path: Path, roles: readonly Value[]): SharedPart[] {
  const items = sharedParagraphs(roles.map((role) => textAt(role, path) ?? ''));
  return items.length > 0 ? [{ label, path, isProse: true, items }] : [];
}

function sharedEntries(label: string, path: Path, roles: readonly Value[]): SharedPart[] {
  const lists = roles.map((role) => textsAt(role, path));
  const items = [...new Set(lists[0])].filter((item) => lists.every((list) => list.includes(item)));
  return items.length > 0 ? [{ label, path, isProse: false, items }] : [];
}

export function allowListKey(role: Value): string | undefined {
  const listed = valueAt(role, ALLOWED.path) !== undefined;
  return listed ? JSON.stringify([...new Set(textsAt(role, ALLOWED.path))].sort()) : undefined;
}

/** A parent's list caps its children's, so only a list that all have in full can move. */
function sharedAllowList(roles: readonly Value[]): SharedPart[] {
  const keys = new Set(roles.map(allowListKey));
  if (keys.size !== 1 || keys.has(undefined)) return [];
  return [
    {
      label: 'allowed tools',
      path: ALLOWED.path,
      isProse: false,
      items: textsAt(roles[0], ALLOWED.path),
    },
  ];
}

export function sharedParts(roles: readonly Value[]): SharedPart[] {
  return [
    ...sharedProse('preamble paragraphs', PREAMBLE_PATH, roles),
    ...sharedProse('persona paragraphs', PERSONA_PATH, roles),
    ...sharedEntries('constraints', CONSTRAINTS_PATH, roles),
    ...sharedAllowList(roles),
    ...sharedEntries('denied tools', DENIED.path, roles),
  ];
}

/** What is left of a role's field without the shared part; undefined if nothing. */
export function remainder(role: Value, { path, isProse, items }: SharedPart): Value | undefined {
  const rest = isProse
    ? withoutParagraphs(textAt(role, path) ?? '', items)
    : textsAt(role, path).filter((item) => !items.includes(item));
  return rest.length > 0 ? rest : undefined;
}
