import { applyOperations } from '../document/edit/edit-document';
import { folderOf, safeName, UniqueNames } from '../document/file-path';
import { syntaxOf } from '../document/parse';
import { documentText, withoutDocument } from '../document/slice';
import { quote } from '../document/wording';
import type { Analysis, FileChange } from '../language/analysis';
import { documentId } from '../language/document-id';
import { manifestFolder } from '../language/manifest-folder';
import { nearestNames, type Arrival } from '../language/nearest-names';
import { readManifests } from '../language/read-manifests';
import { renaming, type NewName } from '../language/renaming';
import type { RoleDocument } from '../language/role-document';
import { manifestPath } from './manifest-readings';
import { settleNames, type Decision, type Placement } from './settle-names';
import type { ImportEntry, Incoming, Reading } from './types';

/** Two roles that ask for one name. */
export interface Clash {
  key: string;
  file: string;
  wanted: string;
  name: string;
  /** The other role is in the workspace, rather than in this import. */
  withExisting: boolean;
  text: string;
  rivalText: string;
}

export interface ImportPlan {
  entries: ImportEntry[];
  clashes: Clash[];
  changes: FileChange[];

  /** The id of the first role that is added. */
  first?: string;
}

function isKept({ outcome }: Placement): boolean {
  return outcome === 'add' || outcome === 'replace';
}

/** Documents go from the last to the first, so that the indexes of the rest stay right. */
function without(text: string | undefined, documents: RoleDocument[]): string | undefined {
  return documents
    .toSorted((a, b) => b.index - a.index)
    .reduce((rest, { file, index }) => rest && withoutDocument(rest, syntaxOf(file), index), text);
}

function noteOn({ document, name, outcome, rivalExists }: Placement): string[] {
  const wanted = quote(document.name);
  if (outcome === 'already-there') return [`${quote(name)} is already there, unchanged.`];
  if (outcome === 'skip') return [`${wanted} was left out.`];
  if (outcome === 'replace') return [`It replaces the ${wanted} that is there.`];
  const rival = rivalExists ? 'A role that is already there' : 'Another file’s role';
  return name === document.name
    ? []
    : [`${rival} is called ${wanted}, so this one is ${quote(name)}. Both are kept.`];
}

/** Works out what adding read files to a workspace would change. It can be asked again and again. */
export class ImportPlanner {
  private readonly arrivals: { reading: Reading; manifest: Incoming; documents: RoleDocument[] }[];
  private readonly texts = new Map<RoleDocument, string>();

  constructor(
    private readonly readings: readonly Reading[],
    private readonly workspace: Analysis,
    /** Paths that are taken by something other than a role. */
    private readonly reserved: readonly string[] = [],
  ) {
    this.arrivals = readings.flatMap((reading) =>
      reading.manifests.map((manifest) => {
        const path = manifest.path ?? manifestPath('role', manifest.text);
        const documents = readManifests(path, manifest.text, Infinity);
        for (const document of documents) this.texts.set(document, manifest.text);
        return { reading, manifest, documents };
      }),
    );
  }

  plan(decisions: Readonly<Record<string, Decision>> = {}): ImportPlan {
    // A client's own file is another item than a manifest, whatever it is called.
    const existing = this.workspace.roles().filter(({ native }) => !native);
    const incoming = [...this.texts.keys()].map((document, index) => ({
      key: String(index),
      document,
    }));
    const all = settleNames(incoming, existing, decisions);
    const placementOf = new Map(all.map((placement) => [placement.document, placement]));

    const changes = this.removeReplaced(all);
    const staying = existing
      .map(({ file }) => file)
      .filter((file) => !changes.has(file) || changes.get(file) !== undefined);
    const paths = new UniqueNames([...staying, ...this.reserved]);
    const newNamesFrom = nearestNames(this.arrivalsOf(placementOf));
    const folder = manifestFolder(this.workspace);
    const byReading = new Map(
      this.readings.map((reading): [Reading, Placement[]] => [reading, []]),
    );
    let first: string | undefined;

    for (const { reading, manifest, documents } of this.arrivals) {
      const placements = documents.flatMap((document) => placementOf.get(document) ?? []);
      byReading.get(reading)?.push(...placements);
      const kept = placements.find(isKept);
      if (!kept) continue;
      const dropped = placements
        .filter((placement) => !isKept(placement))
        .map(({ document }) => document);
      const text = without(
        this.renamed(manifest.text, placements, newNamesFrom(reading.file)),
        dropped,
      );
      const ownPath =
        kept.name === kept.document.name || placements.length > 1 ? manifest.path : undefined;
      const path = paths.claimPath(
        ownPath === undefined
          ? `${folder}${safeName(kept.name)}.${kept.document.kind?.noun ?? 'role'}.${syntaxOf(kept.document.file)}`
          : (folderOf(ownPath) ? '' : folder) + ownPath,
      );
      changes.set(path, text);

      first ??= documentId(path, 0);
    }

    const entries = Array.from(byReading, ([reading, placements]) =>
      this.entry(reading, placements),
    );
    const clashes = [...byReading].flatMap(([{ file }, placements]) =>
      placements.flatMap((p) => this.clash(file, p)),
    );
    return { entries, clashes, changes: [...changes], first };
  }

  private arrivalsOf(placementOf: Map<RoleDocument, Placement>): Map<RoleDocument, Arrival> {
    const entries = this.arrivals.flatMap(({ reading: { file }, documents }) =>
      documents.map((document): [RoleDocument, Arrival] => {
        return [document, { file, name: placementOf.get(document)?.name ?? document.name }];
      }),
    );
    return new Map(entries);
  }

  private removeReplaced(placements: Placement[]): Map<string, string | undefined> {
    const rivals = placements.flatMap(({ outcome, rival }) =>
      outcome === 'replace' && rival ? rival : [],
    );
    const rest = (file: string): string | undefined =>
      without(
        this.workspace.text(file),
        rivals.filter((rival) => rival.file === file),
      );
    return new Map(rivals.map(({ file }) => [file, rest(file)]));
  }

  private renamed(text: string, placements: Placement[], newName: NewName): string {
    return placements.filter(isKept).reduce((current, { document, name }) => {
      const { file, index } = document;
      return applyOperations(
        { text: current, syntax: syntaxOf(file), document: index },
        renaming(document, name, newName),
      );
    }, text);
  }

  private entry(
    { file, format, status, notes, gainsAccess }: Reading,
    placements: Placement[],
  ): ImportEntry {
    const roles = placements.filter(isKept).map(({ name }) => name);
    const outcomes = placements.flatMap(noteOn);
    if (placements.length > 0 && roles.length === 0)
      return { file, format, status: 'skipped', roles, notes: outcomes };
    return {
      file,
      format,
      status,
      roles,
      notes: [...notes, ...outcomes],
      ...(gainsAccess && { gainsAccess }),
    };
  }

  private clash(
    file: string,
    { key, document, name, rival, rivalExists = false }: Placement,
  ): Clash[] {
    if (!rival) return [];
    const textOf = (role: RoleDocument): string =>
      documentText(
        this.texts.get(role) ?? this.workspace.text(role.file),
        syntaxOf(role.file),
        role.parsed,
      );
    return [
      {
        key,
        file,
        wanted: document.name,
        name,
        withExisting: rivalExists,
        text: textOf(document),
        rivalText: textOf(rival),
      },
    ];
  }
}
