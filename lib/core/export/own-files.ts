// A client's own files need no translating. They stay where they are, or go along byte for byte.

import { folderOf } from '../document/file-path';
import { sameValue, textAt, valueAt, type Value } from '../document/value';
import { quote } from '../document/wording';
import type { Piece } from '../formats/exporting/output';
import type { Target } from '../formats/exporting/target';
import type { Analysis } from '../language/analysis';
import { projectOf, roleNameOf, type Native, type RoleDocument } from '../language/role-document';
import { slotOfEntry } from '../receipts/slots';

export type Passage =
  /** The target reads it where it is. */
  | { way: 'stays' }
  | { way: 'copied'; piece: Piece }
  /** The target has its own version, which is left alone. */
  | { way: 'left'; reason: string }
  | { way: 'translated' };

/** How the roles stand to the project that they are exported into. */
export interface InProject {
  /** The document's own file lies in that project. */
  isInPlace?: (document: RoleDocument) => boolean;
  /** An earlier export wrote this role there. */
  wasExported?: (role: string, target: string) => boolean;
}

/** An entry of a shared file, or a whole file, as a piece. */
export function pieceOf(
  { format, context: { base } }: Native,
  path: string,
  content: Value,
): Piece {
  const slot = slotOfEntry(base, content, format.namePaths[0]);
  if (slot.kind === 'item')
    return { kind: 'item', path, at: slot.at, identity: slot.identity, value: content };
  if (slot.kind === 'key') return { kind: 'key', path, at: slot.at, value: content };
  return { kind: 'file', path, text: textAt(content, []) ?? '' };
}

/** The same for the versions of one item that are kept by hand for several clients. */
function twinKey(document: RoleDocument): string {
  const { format, context } = document.native ?? {};
  if (format?.fileName !== undefined)
    return `${projectOf(document)} ${folderOf(context?.source.path ?? '')}`;
  return `${projectOf(document)} ${format?.item} ${roleNameOf(document)}`;
}

/** Works out how each of a client's own files gets to one target. */
export class Passages {
  private readonly own = new Map<string, RoleDocument>();
  private readonly chosen: ReadonlySet<RoleDocument>;
  private readonly manifests: ReadonlyMap<string, RoleDocument>;
  /** Most of what is exported is written for the target. */
  private readonly isOwnClient: boolean;
  private readonly rootsWithProject = new Set<string>();
  private readonly copied = new Map<string, string | undefined>();

  constructor(
    private readonly analysis: Analysis,
    documents: readonly RoleDocument[],
    private readonly target: Target,
    private readonly project: InProject,
  ) {
    const counts = new Map<string | undefined, number>();
    for (const { native } of documents)
      counts.set(native?.format.client, (counts.get(native?.format.client) ?? 0) + 1);
    this.isOwnClient = counts.get(target.id) === Math.max(...counts.values());
    this.chosen = new Set(documents);
    this.manifests = new Map(
      documents.flatMap((document) => (document.native ? [] : [[document.name, document]])),
    );
    for (const document of analysis.roles()) {
      const { native } = document;
      if (native?.context.claim?.project === '' && !native.format.fileName)
        this.rootsWithProject.add(native.root);
      if (this.isTargets(document) && (this.chosen.has(document) || this.isInPlace(document)))
        this.own.set(twinKey(document), document);
    }
  }

  of(document: RoleDocument): Passage {
    const { native } = document;
    if (!native) return { way: 'translated' };

    const manifest = this.manifests.get(roleNameOf(document));
    const isTargets = this.isTargets(document);
    const isReplaced = native.context.claim?.project === '' && isTargets && !native.format.fileName;
    if (manifest && (isReplaced || sameValue(manifest.role, document.role)))
      return {
        way: 'left',
        reason: `The manifest ${quote(manifest.file)} has the same name, and is exported instead.`,
      };

    if (isTargets) return this.isInPlace(document) ? { way: 'stays' } : this.copy(document, native);
    const twin = native.context.claim && this.own.get(twinKey(document));
    if (!twin && this.isForAnotherClient(document, native))
      return {
        way: 'left',
        reason: `This is a rule that the project keeps for ${native.format.label} alone. To give it to ${this.target.label} too, export ${quote(document.file)} by itself.`,
      };
    if (!twin) return { way: 'translated' };
    return {
      way: 'left',
      reason: `${this.target.label} has its own, in ${quote(twin.file)}, which is left as it is.`,
    };
  }

  private isInPlace(document: RoleDocument): boolean {
    return this.project.isInPlace?.(document) ?? false;
  }

  /** A repository that is exported onto itself, to its own client, gains no rules that it never gave that client. */
  private isForAnotherClient(document: RoleDocument, { format, context }: Native): boolean {
    return (
      this.isOwnClient &&
      format.item === 'instructions' &&
      context.claim !== undefined &&
      this.isInPlace(document) &&
      !this.project.wasExported?.(roleNameOf(document), this.target.id)
    );
  }

  private isTargets(document: RoleDocument): boolean {
    const { format, context } = document.native ?? {};
    if (!format || !context?.claim) return false;
    if (format.fileName === undefined) return format.client === this.target.id;
    return this.isInPlace(document) && this.analysis.loadedBy(document).includes(this.target.id);
  }

  /** A repository keeps its nested projects where they are. A collection's projects become one. */
  private copy(document: RoleDocument, native: Native): Passage {
    const { source, claim, base } = native.context;
    const needsOthers =
      claim?.plugin !== undefined || native.draft?.merged || native.format.keysInUse;
    if (!claim || needsOthers || (base.length > 0 && source.repairs.length > 0))
      return { way: 'translated' };

    const kept = this.rootsWithProject.has(native.root) ? claim.project : '';
    const path = kept + source.path.slice(claim.project.length);
    const places = [
      `${kept} ${native.format.item} ${document.name}`,
      ...(base.length === 0 ? [path] : []),
    ];
    const project = projectOf(document);
    if (places.some((place) => (this.copied.get(place) ?? project) !== project))
      return { way: 'translated' };
    for (const place of places) this.copied.set(place, project);

    const text = this.analysis.text(document.file);
    const isWhole =
      base.length > 0 &&
      this.analysis.rolesOf(document.file).every((other) => this.chosen.has(other));
    const content = base.length === 0 ? text : (valueAt(source.fields, base) ?? null);
    return {
      way: 'copied',
      piece: { ...pieceOf(native, path, content), ...(isWhole && { seed: text }) },
    };
  }
}
