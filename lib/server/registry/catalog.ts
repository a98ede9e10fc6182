import { quote } from '@/lib/core/document/wording';
import type { PublishedRole, Release } from '@/lib/api-client/registry/answers';
import { isRegistryName, LATEST, releaseText } from '@/lib/api-client/registry/releases';
import { withDatabase } from '../database/connect';
import type { Database } from '../database/tables';
import { Refusal } from '../refusal';
import { highestFirst, isVersion } from './versions';

/** One version of a role. `pins` lists all of its ancestors. */
export interface Entry extends PublishedRole {
  pins: Release[];
}

export interface HistoryItem {
  version: string;
  publishedAt: string;
  previous: string | null;
  widenings: number;
}

export function releaseOf({ name, version }: Release): Release {
  return { name, version };
}

export function noSuchRole(name: string): Refusal {
  return new Refusal(404, 'role-not-found', `The registry has no role ${quote(name)}.`);
}

/** Reads versions for one request. Names come from anywhere, so each is checked before a query. */
export class Catalog {
  private readonly entries = new Map<string, Entry>();

  constructor(readonly database: Database) {}

  /** The highest version first. */
  async history(name: string): Promise<HistoryItem[]> {
    if (!isRegistryName(name)) return [];
    const items = await this.database
      .selectFrom('role_versions')
      .select(['version', 'published_at as publishedAt', 'previous', 'widenings'])
      .where('name', '=', name)
      .execute();
    return items.sort((a, b) => highestFirst(a.version, b.version));
  }

  /** The latest version of the role that a reference means: by its name, or else its alias. */
  async latest(reference: string): Promise<Entry | undefined> {
    if (!isRegistryName(reference)) return undefined;
    const rows = await this.database
      .selectFrom('roles')
      .select(['name', 'version'])
      .where((row) => row.or([row('name', '=', reference), row('alias', '=', reference)]))
      .execute();
    // An alias that several roles share means none of them.
    const meant = rows.length === 1 ? rows[0] : rows.find(({ name }) => name === reference);
    return meant && this.find(meant);
  }

  async find({ name, version }: Release): Promise<Entry | undefined> {
    if (version === LATEST) return this.latest(name);
    if (!isRegistryName(name) || !isVersion(version)) return undefined;
    const key = releaseText({ name, version });
    if (this.entries.has(key)) return this.entries.get(key);
    const row = await this.database
      .selectFrom('role_versions')
      .select(['name', 'version', 'kind', 'syntax', 'text', 'pins'])
      .where('name', '=', name)
      .where('version', '=', version)
      .executeTakeFirst();
    if (row) this.entries.set(key, { ...row, pins: JSON.parse(row.pins) as Release[] });
    return this.entries.get(key);
  }

  async get(release: Release): Promise<Entry> {
    const entry = await this.find(release);
    if (entry) return entry;
    const latest = await this.latest(release.name);
    if (!latest) throw noSuchRole(release.name);
    const message = `${quote(release.name)} has no version ${quote(release.version)}. Its latest is ${latest.version}.`;
    throw new Refusal(404, 'version-not-found', message);
  }

  /** A version, and then its ancestors as it pins them. */
  async lineage(entry: Entry): Promise<Entry[]> {
    const lineage = [entry];
    for (const pin of entry.pins) lineage.push(await this.get(pin));
    return lineage;
  }

  /** In characters. */
  async lineageSize(entry: Entry): Promise<number> {
    return (await this.lineage(entry)).reduce((sum, { text }) => sum + text.length, 0);
  }
}

export function withCatalog<Result>(work: (catalog: Catalog) => Promise<Result>): Promise<Result> {
  return withDatabase((database) => work(new Catalog(database)));
}
