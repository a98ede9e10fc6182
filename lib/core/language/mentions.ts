import { listAt, textAt, type Path, type Value } from '../document/value';
import type { RelationType } from '../kinds/kind';
import { ALLOWED, DENIED } from '../resolve/fields';
import { parseTool } from '../tools/tool-name';
import type { Analysis } from './analysis';
import type { RoleDocument } from './role-document';

/** Ways of naming an agent that a client follows at run time, and that validation does not. */
export type CallType = 'handoff' | 'delegates';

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

const HANDOFFS = ['extensions', 'copilot', 'handoffs'];
const DELEGATES = ['extensions', 'copilot', 'agents'];

const WORDING: Partial<Record<RelationType | CallType, string>> = {
  handoff: 'hands off to',
  delegates: 'may delegate to',
};

export function delegatesOf(tool: string): string[] | undefined {
  const { name, scope } = parseTool(tool);
  return name === 'Agent' ? scope?.split(',').map((agent) => agent.trim()) : undefined;
}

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

export function callsIn(value: Value | undefined): Call[] {
  const handoffs = namesIn(value, HANDOFFS, ['agent']);
  const delegates = [
    ...namesIn(value, ALLOWED.path, [], delegatesOf),
    ...namesIn(value, DELEGATES, []),
  ];
  return [
    ...handoffs.map((call): Call => ({ type: 'handoff', ...call })),
    ...delegates.map((call): Call => ({ type: 'delegates', ...call })),
  ];
}

export function mentionsIn({ id, references, parsed }: RoleDocument): Mention[] {
  const ties = [...references, ...callsIn(parsed.value)].map(({ type, target, path }) => ({
    id,
    path,
    how: WORDING[type] ?? type,
    name: target,
  }));
  const denials = namesIn(parsed.value, DENIED.path, [], delegatesOf).map(({ target, path }) => ({
    id,
    path,
    how: 'may not delegate to',
    name: target,
  }));
  return [...ties, ...denials];
}

/** Every place that names a role. */
export function mentionsOf(analysis: Analysis, id: string): Mention[] {
  const names = analysis.document(id)?.names.map(({ name }) => name) ?? [];
  return analysis
    .documents()
    .flatMap((document) => mentionsIn(document).filter(({ name }) => names.includes(name)));
}
