import { entriesAt, isEmptyCollection, isMap, type Path, type Value } from '../../document/value';
import { ALLOWED, DENIED, SERVERS } from '../../resolve/fields';

/** The paths that exporters report on. */
export const FIELD = {
  name: ['metadata', 'name'],
  description: ['metadata', 'description'],
  role: ['spec', 'role'],
  preamble: ['spec', 'instructions', 'preamble'],
  constraints: ['spec', 'instructions', 'constraints'],
  allowed: ALLOWED.path,
  denied: DENIED.path,
  skills: ['spec', 'tools', 'skills'],
  servers: SERVERS.path,
  filePatterns: ['spec', 'activation', 'file_patterns'],
  command: ['spec', 'activation', 'command'],
  type: ['extensions', 'rolesmith', 'type'],
} as const satisfies Record<string, Path>;

/** Maps that only group fields, and so are reported key by key. */
const GROUP =
  /^(|metadata|spec(\.(instructions|tools|hooks|context|activation|protocols(\.mcp)?))?|extensions(\..*)?)$/s;

/** Every field of a manifest that holds something, keys of the user's own included. */
export function populatedFields(manifest: Value, path: Path = []): Path[] {
  return entriesAt(manifest, path).flatMap(([key, value]) => {
    const field = [...path, key];
    if (path.length === 0 && (key === 'apiVersion' || key === 'kind')) return [];
    const isGroup =
      isMap(value) &&
      GROUP.test(field.join('.')) &&
      !(field[0] === 'extensions' && field.length > 2);
    if (isGroup) return populatedFields(manifest, field);
    const saysNothing =
      isEmptyCollection(value) &&
      field[0] !== 'extensions' &&
      field.join() !== FIELD.allowed.join();
    return saysNothing ? [] : [field];
  });
}
