import { quote } from '@/lib/core/document/wording';
import type { Bundle } from '@/lib/api-client/registry/answers';
import { releaseText } from '@/lib/api-client/registry/releases';
import type { Catalog, Entry } from './catalog';
import { documentOf } from './resolver';

/** A version with its pinned ancestors, and the latest of the roles that any of them requires. */
export async function bundleOf(catalog: Catalog, entry: Entry): Promise<Bundle> {
  const held = new Map((await catalog.lineage(entry)).map((role) => [role.name, role]));
  const notes: string[] = [];

  // A map's iterator also visits what is added on the way.
  for (const role of held.values()) {
    for (const { type, target } of documentOf(role).references) {
      const required = type === 'requires' ? await catalog.latest(target) : undefined;
      if (!required || held.has(required.name)) continue;
      const clash = required.pins.find(
        ({ name, version }) => (held.get(name)?.version ?? version) !== version,
      );
      if (clash) {
        notes.push(
          `${quote(role.name)} requires ${quote(target)}, which is left out: it pins ${quote(releaseText(clash))}, and another version of that role is needed here.`,
        );
        continue;
      }
      for (const addition of await catalog.lineage(required)) held.set(addition.name, addition);
    }
  }
  const roles = Array.from(held.values(), ({ name, version, kind, syntax, text }) => ({
    name,
    version,
    kind,
    syntax,
    text,
  }));
  return { name: entry.name, version: entry.version, pins: entry.pins, roles, notes };
}
