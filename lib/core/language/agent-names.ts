import { textAt, type Path, type Value } from '../document/value';
import { toRoleName } from '../formats/role-name';

const ALIAS_PATHS: readonly Path[] = [
  ['extensions', 'copilot', 'name'],
  ['extensions', 'copilot', 'filename'],
  ['extensions', 'claude-code', 'name'],
];

/** What a handoff or a delegation may call a role, besides its own name. */
export function aliasesIn(value: Value | undefined): string[] {
  return ALIAS_PATHS.flatMap((path) => textAt(value, path) ?? []);
}

export interface Named {
  id: string;
  name: string;
  aliases: readonly string[];
}

/** Finds the role that a handoff or an `Agent(…)` means: by name, by display name or by file. */
export class AgentNames {
  private readonly ids = new Map<string, string>();

  constructor(roles: readonly Named[]) {
    const entries = [
      ...roles.map(({ id, name }) => [name, id] as const),
      ...roles.flatMap(({ id, aliases }) => aliases.map((alias) => [alias, id] as const)),
    ];
    for (const [name, id] of entries) if (!this.ids.has(name)) this.ids.set(name, id);
  }

  idOf(written: string): string | undefined {
    // A plugin's agents are called `plugin:agent`.
    const bare = written.slice(written.lastIndexOf(':') + 1);
    const spelt = /[a-z]/i.test(bare) ? toRoleName(bare) : bare;
    return this.ids.get(written) ?? this.ids.get(bare) ?? this.ids.get(spelt);
  }
}
