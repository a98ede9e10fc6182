import { UniqueNames } from '../../document/file-path';
import type { FileMap } from '../../document/parse';
import type { RoleSources } from '../../formats/role-source';
import { Analysis, type FileChange } from '../../language/analysis';
import { summarise, type RoleSummary } from '../../language/summary';
import { alignNames } from './align-names';
import { compareRoles, type RoleDifference } from './compare';
import { pairRoles, textOf, type RolePair } from './pairs';
import { evidentRenames, textAfter } from './renames';
import { takeRoles, withPrerequisites, type Transfer } from './take-roles';
import { takenWidenings } from './taken-widenings';
import type { Widening } from './try-edit';

/** What a workspace is compared with. */
export interface OtherSide {
  files: FileMap;
  /** `before` for an earlier state, `after` for a proposal. */
  side: 'before' | 'after';
  /** It holds only some of the roles, and says nothing of the rest. */
  partial: boolean;
  /** For the files that were converted from another tool's. */
  sources?: RoleSources;
}

export interface Comparison {
  roles: RoleDifference[];
  /** How many of the workspace's roles the other side's files do not hold. */
  lacking: number;
  /** For the graph: the other side's roles, and the workspace's id for each that it has too. */
  otherRoles: RoleSummary[];
  ownIds: Map<string, string>;
}

export interface Settlement {
  /** Which side the changes are for. */
  target: 'workspace' | 'other';
  changes: FileChange[];
  /** What the workspace would come to allow. */
  widenings: Widening[];
}

/** Compares a workspace with other files, again and again, parsing only what changed. */
export class Comparer {
  private readonly other = new Analysis();
  private given: FileMap = new Map();
  /** Copies of the workspace's roles, which stand in for those that partial files lack. */
  private borrowed: FileMap = new Map();
  private side: OtherSide['side'] = 'before';
  private partial = false;
  private sources?: RoleSources;
  /** What gave the other side's namesakes the numbers that they have in the workspace. */
  private alignment: FileChange[] = [];

  constructor(private readonly workspace: Analysis) {}

  setOther({ files, side, partial, sources }: OtherSide): void {
    this.replace(new Map([...this.given, ...this.borrowed]), files);
    [this.borrowed, this.side, this.partial, this.sources] = [new Map(), side, partial, sources];
    this.alignment = sources
      ? alignNames({ analysis: this.other, sources }, { analysis: this.workspace })
      : [];
    this.other.update(this.alignment);
    this.given = new Map(Array.from(files.keys(), (path) => [path, this.other.text(path)]));
  }

  /** The earlier and the later state. */
  sides(): [before: Analysis, after: Analysis] {
    this.borrow();
    return this.side === 'before' ? [this.other, this.workspace] : [this.workspace, this.other];
  }

  compare(): Comparison {
    const [before, after] = this.sides();
    const pairs = pairRoles(before, after);
    const ownIds = pairs.flatMap((pair): [string, string][] => {
      const [other, own] =
        this.side === 'before' ? [pair.before, pair.after] : [pair.after, pair.before];
      return other && own ? [[other.id, own.id]] : [];
    });
    return {
      roles: compareRoles(before, after, pairs, { [this.side]: this.sources }),
      lacking: this.borrowed.size + this.workspace.documents().length - ownIds.length,
      otherRoles: this.other.documents().map((document) => summarise(this.other, document)),
      ownIds: new Map(ownIds),
    };
  }

  texts(name: string): { before: string; after: string } {
    const [before, after] = this.sides();
    const [pair] = this.pairsNamed([name]);
    return { before: textOf(before, pair?.before), after: textOf(after, pair?.after) };
  }

  /** Accepting gives the earlier side the later text of some roles; rejecting does the reverse. */
  settle(names: readonly string[], verdict: 'accept' | 'reject'): Settlement {
    const [before, after] = this.sides();
    const accepts = verdict === 'accept';
    const [giver, taker] = accepts ? [after, before] : [before, after];
    const transferOf = (pair: RolePair): Transfer =>
      accepts
        ? { given: pair.after, replaced: pair.before }
        : { given: pair.before, replaced: pair.after };
    const chosen = this.pairsNamed(names).map(transferOf);
    const all = pairRoles(before, after).map(transferOf);
    const transfers = withPrerequisites(giver, taker, chosen, all);
    const changes = takeRoles(giver, taker, transfers);
    if (taker === this.other) {
      // The caller holds the files as they were given: not yet aligned, and with nothing borrowed.
      const own = changes.filter(([path]) => !this.borrowed.has(path));
      return { target: 'other', changes: [...new Map([...this.alignment, ...own])], widenings: [] };
    }
    const widenings = takenWidenings(giver, taker, transfers, changes);
    return { target: 'workspace', changes, widenings };
  }

  private pairsNamed(names: readonly string[]): RolePair[] {
    const wanted = new Set(names);
    const pairs = pairRoles(...this.sides());
    return pairs.filter(({ before, after }) => wanted.has((after ?? before)?.name ?? ''));
  }

  private borrow(): void {
    if (!this.partial) return;
    const held = [...this.given.keys()].flatMap((path) => this.other.documentsOf(path));
    const names = new Set(held.map(({ name }) => name));
    const paths = new UniqueNames(this.given.keys());
    const renames = evidentRenames(this.workspace, held);
    const lacking = this.workspace
      .documents()
      .filter(({ name }) => !names.has(name) && !renames.has(name));
    const borrowed = new Map(
      lacking.map((role) => [paths.claimPath(role.file), textAfter(renames, this.workspace, role)]),
    );
    this.replace(this.borrowed, borrowed);
    this.borrowed = borrowed;
  }

  private replace(before: FileMap, after: FileMap): void {
    const paths = new Set([...before.keys(), ...after.keys()]);
    const differing = [...paths].filter((path) => before.get(path) !== after.get(path));
    this.other.update(differing.map((path) => [path, after.get(path)]));
  }
}
