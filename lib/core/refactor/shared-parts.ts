import { textAt, textsAt, valueAt, type Value } from '../document/value';
import {
  ALLOWED,
  CONSTRAINTS,
  DENIED,
  PREAMBLE,
  PROMPT,
  type InheritedField,
} from '../resolve/fields';
import { markersOf } from '../resolve/markers';
import { sharedSections, type SharedSection } from './shared-sections';

/** Something that several roles all say in one field. */
export type SharedPart = SharedList | SharedText | SectionPart;

interface SharedList {
  kind: 'list';
  noun: string;
  field: InheritedField;
  items: string[];
}

/** A text that is the same throughout. Plain inheritance gives it back, so it needs no marker. */
interface SharedText {
  kind: 'text';
  noun: string;
  field: InheritedField;
  text: string;
}

export interface SectionPart extends SharedSection {
  kind: 'section';
  noun: string;
  field: InheritedField;
}

function sectionParts(roles: readonly Value[], field: InheritedField): SharedPart[] {
  const sections = sharedSections(roles, field);
  return sections.map((section) => ({ kind: 'section', noun: 'section', field, ...section }));
}

function wholeText(
  roles: readonly Value[],
  field: InheritedField,
  noun: string,
): SharedPart | undefined {
  const text = textAt(roles[0], field.path) ?? '';
  const hasOnlyIt = (role: Value): boolean =>
    textAt(role, field.path) === text && markersOf(role, field).length === 0;
  return text.trim() && roles.every(hasOnlyIt) ? { kind: 'text', noun, field, text } : undefined;
}

function sharedProse(roles: readonly Value[]): SharedPart[] {
  const wholePrompt = wholeText(roles, PROMPT, 'whole prompt');
  const sections = wholePrompt ? [] : sectionParts(roles, PROMPT);
  // The parent has one preamble, and the prompt's sections go there too.
  const wholePreamble = sections.length === 0 && wholeText(roles, PREAMBLE, 'whole preamble');
  return [
    ...(wholePrompt ? [wholePrompt] : sections),
    ...(wholePreamble ? [wholePreamble] : sectionParts(roles, PREAMBLE)),
  ];
}

function listPart(noun: string, field: InheritedField, items: string[]): SharedPart[] {
  return items.length > 0 ? [{ kind: 'list', noun, field, items }] : [];
}

function sharedEntries(roles: readonly Value[], { path }: InheritedField): string[] {
  const lists = roles.map((role) => textsAt(role, path));
  return [...new Set(lists[0])].filter((item) => lists.every((list) => list.includes(item)));
}

/** A parent's constraints come first in the prompt, so only those that all roles start with can move. */
function leadingConstraints(roles: readonly Value[]): string[] {
  const shared = sharedEntries(roles, CONSTRAINTS);
  const end = shared.findIndex((item, index) =>
    roles.some((role) => textAt(role, [...CONSTRAINTS.path, index]) !== item),
  );
  return end < 0 ? shared : shared.slice(0, end);
}

/** The shared constraints that stand after one that is not shared. */
export function laterConstraints(roles: readonly Value[]): SharedPart[] {
  const later = sharedEntries(roles, CONSTRAINTS).slice(leadingConstraints(roles).length);
  return listPart('constraint', CONSTRAINTS, later);
}

export function allowListKey(role: Value): string | undefined {
  const listed = valueAt(role, ALLOWED.path) !== undefined;
  return listed ? JSON.stringify([...new Set(textsAt(role, ALLOWED.path))].sort()) : undefined;
}

/** A parent's list caps its children's, so only a list that all have in full can move. */
function sharedAllowList(roles: readonly Value[]): SharedPart[] {
  const keys = new Set(roles.map(allowListKey));
  if (keys.size !== 1 || keys.has(undefined)) return [];
  const items = textsAt(roles[0], ALLOWED.path);
  return [{ kind: 'list', noun: 'allowed tool', field: ALLOWED, items }];
}

export function sharedParts(roles: readonly Value[]): SharedPart[] {
  return [
    ...sharedProse(roles),
    ...listPart('constraint', CONSTRAINTS, leadingConstraints(roles)),
    ...sharedAllowList(roles),
    ...listPart('denied tool', DENIED, sharedEntries(roles, DENIED)),
  ];
}
