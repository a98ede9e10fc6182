import { listAt, textAt, type Path, type Value } from '../document/value';
import { ALLOWED, DENIED } from '../resolve/fields';
import { parseTool } from '../tools/tool-name';
import type { Analysis } from './analysis';
import type { RoleDocument } from './role-document';

/** A place where one role names another. */
export interface Mention {
  /** The document that it stands in. */
  id: string;
  path: Path;
  how: string;
  name: string;
}

const HANDOFFS = ['extensions', 'copilot', 'handoffs'];
const DELEGATES = ['extensions', 'copilot', 'agents'];

export function delegatesOf(tool: string): string[] | undefined {
  const { name, scope } = parseTool(tool);
  return name === 'Agent' ? scope?.split(',').map((agent) => agent.trim()) : undefined;
}

export function mentionsIn({ id, references, parsed }: RoleDocument): Mention[] {
  const within = (
    list: Path,
    key: Path,
    how: string,
    names: (text: string) => string[],
  ): Mention[] =>
    listAt(parsed.value, list).flatMap((item: Value, index) => {
      const text = textAt(item, key);
      return (text === undefined ? [] : names(text)).map((name) => ({
        id,
        path: [...list, index, ...key],
        how,
        name,
      }));
    });
  return [
    ...references.map(({ path, type, target }) => ({ id, path, how: type, name: target })),
    ...within(HANDOFFS, ['agent'], 'hands off to', (name) => [name]),
    ...within(DELEGATES, [], 'may delegate to', (name) => [name]),
    ...within(ALLOWED.path, [], 'may delegate to', (tool) => delegatesOf(tool) ?? []),
    ...within(DENIED.path, [], 'may not delegate to', (tool) => delegatesOf(tool) ?? []),
  ];
}

/** Every place that names a role. */
export function mentionsOf(analysis: Analysis, id: string): Mention[] {
  const names = analysis.document(id)?.names.map(({ name }) => name) ?? [];
  return analysis
    .documents()
    .flatMap((document) => mentionsIn(document).filter(({ name }) => names.includes(name)));
}
