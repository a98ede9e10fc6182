import { UniqueNames } from '../../document/file-path';
import type { FileMap } from '../../document/parse';
import { Analysis, type FileChange } from '../../language/analysis';
import { isRoleDocument } from '../../language/role-document';
import { summarise, type RoleSummary } from '../../language/summary';
import { withRepeatsNamed } from './change-text';
import { compareRoles, rank, type RoleDifference } from './compare';
import { byFile, filesOfKey } from './items/by-file';
import { compareItems } from './items/compare-items';
import { keysOf, pairRoles, textOf, withoutCounterparts, type RolePair } from './pairs';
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

  constructor(private readonly workspace: Analysis) {}

  setOther({ files, side, partial }: OtherSide): void {
    this.replace(new Map([...this.given, ...this.borrowed]), files);
    [this.given, this.borrowed, this.side, this.partial] = [files, new Map(), side, partial];
  }

  /** The earlier and the later state. */
  sides(): [before: Analysis, after: Analysis] {
    this.borrow();
    return this.side === 'before' ? [this.other, this.workspace] : [this.workspace, this.other];
  }

  compare(): Comparison {
    const [before, after] = this.sides();
    const pairs = pairRoles(before, after);
    // An item that is no role is the same one where it has the same place.
    const itemIds = this.other
      .items()
      .filter((item) => !isRoleDocument(item) && this.workspace.document(item.id))
      .map(({ id }): [string, string] => [id, id]);
    const ownIds = pairs.flatMap((pair): [string, string][] => {
      const [other, own] =
        this.side === 'before' ? [pair.before, pair.after] : [pair.after, pair.before];
      return other && own ? [[other.id, own.id]] : [];
    });
    return {
      roles: withRepeatsNamed(
        [...byFile(compareItems(before, after, pairs)), ...compareRoles(before, after, pairs)].sort(
          (a, b) => rank(a) - rank(b),
        ),
      ),
      lacking:
        this.borrowedRoles() +
        this.workspace.withGenerated().length -
        new Set(ownIds.map(([, own]) => own)).size,
      otherRoles: this.other.items().map((document) => summarise(this.other, document)),
      ownIds: new Map([...itemIds, ...ownIds]),
    };
  }

  texts(key: string): { before: string; after: string } {
    const [before, after] = this.sides();
    const [file, earlier = file] = filesOfKey(key);
    if (file !== undefined)
      return { before: before.text(earlier ?? file), after: after.text(file) };
    const [pair] = this.pairsWith([key]);
    return { before: textOf(before, pair?.before), after: textOf(after, pair?.after) };
  }

  /** Accepting gives the earlier side the later text of some roles; rejecting does the reverse. */
  settle(keys: readonly string[], verdict: 'accept' | 'reject'): Settlement {
    const [before, after] = this.sides();
    const accepts = verdict === 'accept';
    const [giver, taker] = accepts ? [after, before] : [before, after];
    const transferOf = (pair: RolePair): Transfer =>
      accepts
        ? { given: pair.after, replaced: pair.before }
        : { given: pair.before, replaced: pair.after };
    const chosen = this.pairsWith(keys).map(transferOf);
    const all = pairRoles(before, after).map(transferOf);
    const transfers = withPrerequisites(giver, taker, chosen, all);
    const files = keys.flatMap(filesOfKey);
    const whole = files.map((file): FileChange => [
      file,
      giver.has(file) ? giver.text(file) : undefined,
    ]);
    const changes = [...new Map([...takeRoles(giver, taker, transfers), ...whole])];
    if (taker === this.other) {
      // The caller holds the files as they were given: with nothing borrowed.
      const own = changes.filter(([path]) => !this.borrowed.has(path) || files.includes(path));
      return { target: 'other', changes: own, widenings: [] };
    }
    const ofFiles = files.length > 0 ? compareItems(taker, giver) : [];
    const widenings = [
      ...takenWidenings(giver, taker, transfers, changes),
      ...ofFiles
        .filter(({ file }) => files.includes(file))
        .flatMap(({ name, changes: found }) =>
          found.flatMap(({ widened, detail }) => (widened ? { name, detail } : [])),
        ),
    ];
    return { target: 'workspace', changes, widenings };
  }

  private pairsWith(keys: readonly string[]): RolePair[] {
    const wanted = new Set(keys);
    return [...keysOf(pairRoles(...this.sides()))].flatMap(([pair, key]) =>
      wanted.has(key) ? pair : [],
    );
  }

  private borrowedRoles(): number {
    return [...this.borrowed.keys()].flatMap((path) => this.other.rolesOf(path)).length;
  }

  private borrow(): void {
    if (!this.partial) return;
    const held = [...this.given.keys()].flatMap((path) => this.other.rolesOf(path));
    const paths = new UniqueNames(this.given.keys());
    const renames = evidentRenames(this.workspace, held);
    const lacking = withoutCounterparts(this.workspace.withGenerated(), held).filter(
      ({ name }) => !renames.has(name),
    );

    const borrowed = new Map<string, string>();
    for (const role of lacking) {
      const { file, native } = role;
      // A client's file means what it does only at its own path, and with the files that bear on it.
      const whole = native
        ? [file, ...this.workspace.supportOf(file)].filter((path) => !this.given.has(path))
        : [];
      for (const path of whole) borrowed.set(path, this.workspace.text(path));
      if (!native) borrowed.set(paths.claimPath(file), textAfter(renames, this.workspace, role));
    }
    for (const { file } of this.workspace
      .documents()
      .filter((document) => !isRoleDocument(document)))
      if (!this.given.has(file)) borrowed.set(file, this.workspace.text(file));
    this.replace(this.borrowed, borrowed);
    this.borrowed = borrowed;
  }

  private replace(before: FileMap, after: FileMap): void {
    const paths = new Set([...before.keys(), ...after.keys()]);
    const differing = [...paths].filter((path) => before.get(path) !== after.get(path));
    this.other.update(differing.map((path) => [path, after.get(path)]));
  }
}
