import { CLIENTS } from '../clients/clients';
import { listAt, textAt, type Path, type Value } from '../document/value';
import type { CallType } from '../kinds/kind';
import { ALLOWED, DENIED } from '../resolve/fields';
import { delegatesOf } from '../tools/tool-name';
import type { RoleDocument } from './role-document';

export interface Call {
  type: CallType;
  target: string;
  path: Path;
}

/** A place where one role names another. */
export interface Mention {
  path: Path;
  name: string;
}

const CALL_LISTS = CLIENTS.flatMap(({ id, callLists = [] }) =>
  callLists.map(({ type, list, field }) => ({
    type,
    list: ['extensions', id, list],
    key: field === undefined ? [] : [field],
  })),
);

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
    // A client's own list comes first, since the tools only repeat it.
    ...ofType('delegates'),
    ...allowed.map((call): Call => ({ type: 'delegates', ...call })),
  ];
}

/** The paths are those of the role. */
export function mentionsIn({ references, role }: RoleDocument): Mention[] {
  const denials = namesIn(role, DENIED.path, [], delegatesOf);
  return [...references, ...callsIn(role), ...denials].map(({ target, path }) => ({
    path,
    name: target,
  }));
}
