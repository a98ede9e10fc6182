import { syntaxOf } from '@/lib/core/document/parse';
import { textAt } from '@/lib/core/document/value';
import { quote } from '@/lib/core/document/wording';
import { KINDS } from '@/lib/core/kinds/kinds';
import type { Analysis } from '@/lib/core/language/analysis';
import type { RoleDocument } from '@/lib/core/language/role-document';
import { textOf } from '@/lib/core/review/changes/compare';
import { publishedKind, type Outcome } from '@/lib/api-client/registry/answers';
import { isRegistryName, releaseText } from '@/lib/api-client/registry/releases';
import { isNeed } from '@/lib/api-client/registry/upload';
import { cardOf, type Card } from './card';
import { releaseOf, type Catalog, type Entry } from './catalog';
import { dependencyCycles } from './dependency-cycles';
import { lineageFaults, notFoundFault, ownFaults, type KnownFault } from './faults';
import { judgeVersion, type Verdict } from './judge-version';
import { Resolver } from './resolver';
import { referencesIn, type ReferenceRow } from './references';

/** All that is stored of a new version. */
export interface Addition {
  entry: Entry;
  card: Card;
  references: ReferenceRow[];
  alias?: string;
}

export interface Planned {
  outcome: Outcome;
  addition?: Addition;
  /** The role and then its ancestors, if it can be resolved. */
  lineage?: Entry[];
}

function outcomeOf(document: RoleDocument, verdict: Verdict): Outcome {
  const { name, file, index, kind, parsed } = document;
  const version = kind && textAt(parsed.value, KINDS[kind.model].versionPath);
  const empty = { pins: [], widenings: [], faults: [], notes: [] };
  return { name, version, file, document: index, ...empty, ...verdict };
}

function refused(document: RoleDocument, faults: KnownFault[]): Planned {
  return { outcome: outcomeOf(document, { status: 'refused', faults }) };
}

/** A folder has one file for a name, so such a lineage could never be pulled. */
function twoVersionsFault(lineage: readonly Entry[]): KnownFault | undefined {
  const seen = new Map<string, Entry>();
  for (const entry of lineage) {
    const other = seen.get(entry.name) ?? entry;
    seen.set(entry.name, other);
    if (other.version === entry.version) continue;
    const both = `${quote(releaseText(other))} and ${quote(releaseText(entry))}`;
    const message = `Its lineage would need both ${both}. Publish new versions of its parents first, so that they agree.`;
    return { rule: 'registry/two-versions', message };
  }
  return undefined;
}

/** Works out what publishing an upload would do. It writes nothing. */
export class Planner {
  private readonly planned = new Map<RoleDocument, Planned>();
  private readonly unpublished = new Set<Entry>();
  private readonly resolvers = { before: new Resolver(), after: new Resolver() };
  private cycles = new Map<string, KnownFault[]>();

  constructor(
    private readonly upload: Analysis,
    private readonly catalog: Catalog,
  ) {}

  /** Parents come before their children. */
  async plan(documents: readonly RoleDocument[]): Promise<Planned[]> {
    const roles = documents.filter(({ kind }) => kind?.isRole);
    this.cycles = await dependencyCycles(roles, this.catalog);
    for (const document of documents) await this.planOnce(document);
    return [...this.planned.values()];
  }

  private async planOnce(document: RoleDocument): Promise<Planned> {
    const planned = this.planned.get(document) ?? (await this.planRole(document));
    this.planned.set(document, planned);
    return planned;
  }

  private async planRole(document: RoleDocument): Promise<Planned> {
    const { upload } = this;
    const { name, file, kind, parsed } = document;
    if (document.native) {
      const notes = [
        'The registry holds manifests, and this is a client’s own file. Convert it to OSSA first.',
      ];
      return { outcome: outcomeOf(document, { status: 'skipped', notes }) };
    }
    if (kind?.isRole === false) {
      const notes = [`The registry holds roles, and this is a ${kind.noun}.`];
      return { outcome: outcomeOf(document, { status: 'skipped', notes }) };
    }
    const isAlone = upload.documentsOf(file).length === 1;
    const text = isAlone ? upload.text(file) : textOf(upload, document);
    const faults = ownFaults(upload, document, text);
    if (!kind || faults.length > 0) return refused(document, faults);
    const { ancestors, faults: unmet } = await this.gather(document);
    if (unmet.length > 0) return refused(document, unmet);

    const version = textAt(parsed.value, KINDS[kind.model].versionPath) ?? '';
    const distinct = [...new Map(ancestors.map((entry) => [entry.name, entry])).values()];
    const pins = distinct.map(releaseOf);
    const model = publishedKind.parse(kind.model);
    const entry = { name, version, kind: model, syntax: syntaxOf(file), text, pins };
    const clash = twoVersionsFault([entry, ...ancestors]);
    if (clash) return refused(document, [clash]);
    if (pins.some((pin) => pin.name === name)) {
      const message = 'It would inherit from itself, by way of a parent in the registry.';
      return refused(document, [{ rule: 'extends/cycle', message }]);
    }
    return this.judge(document, entry, distinct);
  }

  /** Finds each parent and each required role: in the upload, or else in the registry. */
  private async gather(
    document: RoleDocument,
  ): Promise<{ ancestors: Entry[]; faults: KnownFault[] }> {
    const ancestors: Entry[] = [];
    const faults = [...(this.cycles.get(document.id) ?? [])];
    for (const link of this.upload.linksOf(document.id).filter(isNeed)) {
      const uploaded = link.to === undefined ? undefined : this.upload.document(link.to);
      if (!uploaded?.kind?.isRole) {
        const stored = await this.catalog.latest(link.target);
        if (!stored) faults.push(notFoundFault(this.upload, document, link));
        else if (link.type === 'extends') ancestors.push(...(await this.catalog.lineage(stored)));
      } else if (link.type === 'extends') {
        const { lineage } = await this.planOnce(uploaded);
        const message = `Its parent ${quote(uploaded.name)} is refused. Fix that first.`;
        if (lineage) ancestors.push(...lineage);
        else faults.push({ rule: 'registry/parent-refused', message });
      }
    }
    return { ancestors, faults };
  }

  private async judge(document: RoleDocument, entry: Entry, ancestors: Entry[]): Promise<Planned> {
    const lineage = [entry, ...ancestors];
    const resolved = this.resolvers.after.resolve(lineage);
    const faults = lineageFaults(resolved, this.upload.identities.roster);
    if (faults.length > 0) return refused(document, faults);

    const unpublished = ancestors.filter((ancestor) => this.unpublished.has(ancestor));
    const candidate = { entry, resolved, unpublished };
    const verdict = await judgeVersion(candidate, this.catalog, this.resolvers.before);
    const outcome = outcomeOf(document, { ...verdict, pins: entry.pins });
    if (verdict.status !== 'unchanged') this.unpublished.add(entry);
    // A role that only needs another version keeps its lineage, so its children are judged too.
    if (verdict.status !== 'new') return { outcome, lineage };

    const alias = document.names.map(({ name }) => name).filter(isRegistryName)[1];
    const addition = {
      entry,
      card: cardOf(entry, resolved),
      references: referencesIn(entry, resolved),
      alias,
    };
    return { outcome, lineage, addition };
  }
}
