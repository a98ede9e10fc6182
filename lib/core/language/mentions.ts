import { CLIENTS } from '../clients/clients';
import { formatPath, listAt, textAt, type Path, type Value } from '../document/value';
import type { CallType, RelationType } from '../kinds/kind';
import { ALLOWED, DENIED } from '../resolve/fields';
import { delegatesOf } from '../tools/tool-name';
import { AgentNames, namedOf } from './agent-names';
import type { Analysis } from './analysis';
import type { RoleDocument } from './role-document';
import { sourcePathOf } from './source-map';

export interface Call {
  type: CallType;
  target: string;
  path: Path;
}

/** A place where one role names another. */
export interface Mention {
  /** The document that it stands in. */
  id: string;
  path: Path;
  how: string;
  name: string;
}

const CALL_LISTS = CLIENTS.flatMap(({ id, callLists = [] }) =>
  callLists.map(({ type, list, field }) => ({
    type,
    list: ['extensions', id, list],
    key: field === undefined ? [] : [field],
  })),
);

const WORDING: Partial<Record<RelationType | CallType, string>> = {
  handoff: 'hands off to',
  delegates: 'may delegate to',
};

function namesIn(
  value: Value | undefined,
  list: Path,
  key: Path,
  read: (text: string) => string[] | undefined = (text) => [text],
): Omit<Call, 'type'>[] {
  return listAt(value, list).flatMap((item, index) => {
    const text = textAt(item, key);
    const names = text === undefined ? [] : (read(text) ?? []);
    return names.map((target) => ({ target, path: [...list, index, ...key] }));
  });
}

/** The paths are those of the role. */
export function callsIn(role: Value | undefined): Call[] {
  const ofType = (wanted: CallType): Call[] =>
    CALL_LISTS.filter(({ type }) => type === wanted).flatMap(({ type, list, key }) =>
      namesIn(role, list, key).map((call) => ({ type, ...call })),
    );
  const allowed = namesIn(role, ALLOWED.path, [], delegatesOf);
  return [
    ...ofType('handoff'),
    ...allowed.map((call): Call => ({ type: 'delegates', ...call })),
    ...ofType('delegates'),
  ];
}

/** The paths are those of the role. */
export function mentionsIn({ id, references, role }: RoleDocument): Mention[] {
  const ties = [...references, ...callsIn(role)].map(({ type, target, path }) => ({
    id,
    path,
    how: WORDING[type] ?? type,
    name: target,
  }));
  const denials = namesIn(role, DENIED.path, [], delegatesOf).map(({ target, path }) => ({
    id,
    path,
    how: 'may not delegate to',
    name: target,
  }));
  return [...ties, ...denials];
}

/** Every place that names a role, as it is written. */
export function mentionsOf(analysis: Analysis, id: string): Mention[] {
  const documents = analysis.roles();
  const names = new AgentNames(documents.map(namedOf));
  const ownNames = analysis.document(id)?.names.map(({ name }) => name) ?? [];

  return documents.flatMap((document) => {
    const isMeant = ({ name }: Mention): boolean =>
      document.native ? names.idOf(name, namedOf(document)) === id : ownNames.includes(name);
    const places = mentionsIn(document)
      .filter(isMeant)
      .map((mention) => ({ ...mention, path: sourcePathOf(document, mention.path) }));
    return [...new Map(places.map((place) => [formatPath(place.path), place])).values()];
  });
}
