import { CLIENTS } from '../clients/clients';
import { textAt, type Value } from '../document/value';
import { toRoleName } from '../formats/role-name';
import { projectOf, type RoleDocument } from './role-document';

const ALIAS_PATHS = CLIENTS.flatMap(({ id, aliasKeys = [] }) =>
  aliasKeys.map((key) => ['extensions', id, key]),
);

/** What a handoff or a delegation may call a role, besides its own name. */
export function aliasesIn(value: Value | undefined): string[] {
  return ALIAS_PATHS.flatMap((path) => textAt(value, path) ?? []);
}

export interface Named {
  id: string;
  name: string;
  aliases: readonly string[];
  /** For an item of a client's own file. */
  client?: string;
  project?: string;
}

/** Of several namesakes, an agent means the one that its own client loads beside it. */
function nearness(caller: Named | undefined, other: Named): number {
  return 2 * Number(caller?.project === other.project) + Number(caller?.client === other.client);
}

export function namedOf(document: RoleDocument): Named {
  const { id, name, aliases, native } = document;
  return { id, name, aliases, client: native?.format.client, project: projectOf(document) };
}

/** Finds the role that a handoff or an `Agent(…)` means: by name, by display name or by file. */
export class AgentNames {
  private readonly namesakes = new Map<string, Named[]>();

  constructor(roles: readonly Named[]) {
    const entries = [
      ...roles.map((role) => [role.name, role] as const),
      ...roles.flatMap((role) => role.aliases.map((alias) => [alias, role] as const)),
    ];
    for (const [name, role] of entries) {
      if (!this.namesakes.has(name)) this.namesakes.set(name, []);
      this.namesakes.get(name)?.push(role);
    }
  }

  idOf(written: string, caller?: Named): string | undefined {
    // A plugin's agents are called `plugin:agent`.
    const bare = written.slice(written.lastIndexOf(':') + 1);
    const spelt = /[a-z]/i.test(bare) ? toRoleName(bare) : bare;
    return (
      this.idOfExactly(written, caller) ??
      this.idOfExactly(bare, caller) ??
      this.idOfExactly(spelt, caller)
    );
  }

  idOfExactly(name: string, caller?: Named): string | undefined {
    return this.namesakes
      .get(name)
      ?.reduce((best, other) => (nearness(caller, other) > nearness(caller, best) ? other : best))
      .id;
  }
}
