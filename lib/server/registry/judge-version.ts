import { sameValue } from '@/lib/core/document/value';
import { joinWords, quote } from '@/lib/core/document/wording';
import type { Change } from '@/lib/core/review/changes/change';
import type { Outcome } from '@/lib/api-client/registry/answers';
import { releaseText } from '@/lib/api-client/registry/releases';
import type { Catalog, Entry } from './catalog';
import { versionFault, type KnownFault } from './faults';
import { changesOf, documentOf, Resolver, type Resolved } from './resolver';
import { latestOf, nextVersion, previousOf } from './versions';

/** A valid role with its ancestors. `version` is empty if it has none. */
export interface Candidate {
  entry: Entry;
  resolved: Resolved;
  /** The ancestors that the registry does not hold as they are. */
  unpublished: Entry[];
}

export type Verdict = Pick<Outcome, 'status'> & Partial<Outcome>;

/** A reviewer must see a new command whole, however long it is. */
function toWidening({
  field,
  detail,
  abridged,
  after,
  from,
}: Change): Outcome['widenings'][number] {
  const value = abridged && after !== undefined ? ` Now: ${JSON.stringify(after)}` : '';
  return { field, detail: detail + value + (from === undefined ? '' : ` From ${quote(from)}.`) };
}

/** Nothing if the candidate has the same values over the same ancestors. */
function takenFault(
  { entry, resolved, unpublished }: Candidate,
  stored: Entry,
): KnownFault | undefined {
  const rule = 'registry/version-taken';
  const taken = `${quote(releaseText(stored))} is already published`;
  if (!sameValue(documentOf(stored).parsed.value, resolved.document.parsed.value))
    return { rule, message: `${taken}, with other content. Raise its version.` };

  const pinned = new Set(stored.pins.map(releaseText));
  const moved = [...entry.pins.filter((pin) => !pinned.has(releaseText(pin))), ...unpublished];
  if (moved.length === 0) return undefined;
  const names = joinWords([...new Set(moved.map(({ name }) => quote(name)))]);
  const message = `${taken}, and inherits from another state of ${names}. Raise its version.`;
  return { rule, message };
}

const MOST_UNDONE = 5;

/** A copy that was made from an older version lacks what was published since. */
async function rollbackFaults(
  twin: Entry,
  catalog: Catalog,
  resolver: Resolver,
): Promise<KnownFault[]> {
  const latest = await catalog.latest(twin.name);
  if (!latest || latest.version === twin.version) return [];
  const [before, after] = [await catalog.lineage(twin), await catalog.lineage(latest)];
  const since = changesOf(resolver.resolve(before), new Resolver().resolve(after)).map(
    ({ detail }) => detail,
  );
  const more = since.length > MOST_UNDONE ? [`And ${since.length - MOST_UNDONE} more.`] : [];
  const message = `${quote(releaseText(latest))} is newer than this copy. Pull it first, or a new version will undo what it changed. ${[...since.slice(0, MOST_UNDONE), ...more].join(' ')}`;
  return [{ rule: 'registry/version-taken', message: message.trim() }];
}

async function olderAncestors(
  { entry, unpublished }: Candidate,
  catalog: Catalog,
): Promise<string[]> {
  const notes: string[] = [];
  for (const pin of entry.pins.filter(({ name }) =>
    unpublished.every((other) => other.name !== name),
  )) {
    const latest = await catalog.latest(pin.name);
    if (latest && latest.version !== pin.version)
      notes.push(
        `It would inherit from ${quote(releaseText(pin))}, and lack what ${quote(releaseText(latest))} has changed.`,
      );
  }
  return notes;
}

/** Whether a version is new, known or taken, and what it widens. `resolver` is not the candidate's. */
export async function judgeVersion(
  candidate: Candidate,
  catalog: Catalog,
  resolver: Resolver,
): Promise<Verdict> {
  const { entry, resolved } = candidate;
  const { name, version, kind, text } = entry;
  const stored = (await catalog.history(name)).map((item) => item.version);
  const twin = stored.includes(version) ? await catalog.get(entry) : undefined;
  const fault = twin ? takenFault(candidate, twin) : versionFault(kind, version || undefined);
  if (twin && !fault) {
    const note = 'Only its comments or layout differ, and the registry keeps the text that it has.';
    return { status: 'unchanged', notes: twin.text === text ? [] : [note] };
  }

  const previous = fault ? latestOf(stored) : previousOf(version, stored);
  const before =
    previous && (await catalog.lineage(await catalog.get({ name, version: previous })));
  const changes = before ? changesOf(resolver.resolve(before), resolved) : [];
  const widenings = changes.filter(({ widened }) => widened).map(toWidening);
  const older = await olderAncestors(candidate, catalog);
  if (fault) {
    const suggestedVersion = nextVersion(stored, widenings.length > 0);
    const faults = [fault, ...(twin ? await rollbackFaults(twin, catalog, resolver) : [])];
    return { status: 'refused', faults, suggestedVersion, previous, widenings, notes: older };
  }
  const latest = latestOf([...stored, version]) ?? version;
  const notes = latest === version ? [] : [`The latest version stays ${latest}.`];
  return { status: 'new', previous, widenings, notes: [...notes, ...older] };
}
