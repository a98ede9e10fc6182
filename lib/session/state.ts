import type { MovedNode, SaveState } from '@/lib/backends/backend';
import { CANONICAL_CLIENT, CLIENTS } from '@/lib/core/clients/clients';
import { kindById } from '@/lib/core/clients/formats';
import type { Position } from '@/lib/core/document/line-index';
import type { FileMap } from '@/lib/core/document/parse';
import type { Path } from '@/lib/core/document/value';
import type { GeneratedUpdates } from '@/lib/core/export/generated-updates';
import type { FileChange } from '@/lib/core/language/analysis';
import type { Survey } from '@/lib/core/language/set-up/survey';
import type { RoleDetail, RoleSummary } from '@/lib/core/language/summary';
import type { OtherSide } from '@/lib/core/review/changes/comparer';
import type { FileFault } from '@/lib/core/workspace/file-tree';
import type { History } from './history';

/** The field that the user is at. Every view but its source brings it into view. */
export interface Focus {
  id: string;
  path: Path;
  source: 'editor' | 'form' | 'link';
  /** The exact place, where the source knows it. */
  position?: Position;
}

export interface Compared extends OtherSide {
  /** Completes "Compared with …". */
  label: string;
  /** Files that could not be read, each with the reason. */
  unread: string[];
  /** The verdicts that changed these files rather than the workspace's, each with what undoes it. */
  verdicts?: { label: string; undo: FileChange[] }[];
}

export interface WorkspaceState {
  name: string;
  readOnly: boolean;
  /** The only editable state. All that follows is derived from it, or is about the view. */
  files: FileMap;
  /** The export targets whose checks are listed as problems. */
  targets: readonly string[];
  /** How IRIS documents are validated. */
  lenient: boolean;
  /** Absent where the files may be only a part of a set-up, as those of a link. */
  survey?: Survey;

  positions: readonly MovedNode[];
  /** The ids of the roles that are ticked, to be edited together. */
  selected: readonly string[];
  /** Files of the repository that look like agents, and do not count. */
  leftOut: readonly FileFault[];
  /** Where the generated files differ from their manifests, if anywhere. */
  outdated?: GeneratedUpdates;
  compared?: Compared;
  history: History;
  save: SaveState;

  /** The files as last analysed. `roles` describes these. */
  analysed?: FileMap;
  analysisFailure?: string;
  /** Present while many files are being analysed at once. */
  checking?: { done: number; total: number };
  /** Every item, and the files that belong to them. */
  roles: readonly RoleSummary[];
  openId?: string;
  /** The open role, as it last parsed. */
  detail?: RoleDetail;
  focus?: Focus;
}

const indexes = new WeakMap<readonly RoleSummary[], Map<string, RoleSummary>>();

/** Many views ask this at every change of the state, so it must not search thousands of roles. */
export function roleById(
  { roles }: Pick<WorkspaceState, 'roles'>,
  id: string | undefined,
): RoleSummary | undefined {
  const index = indexes.get(roles) ?? new Map(roles.map((role) => [role.id, role]));
  indexes.set(roles, index);
  return index.get(id ?? '');
}

/** An agent that runs, and no parent, rule or council. */
export function isAgentSummary({ item, isRole, use, kind }: RoleSummary): boolean {
  return item === 'agent' && isRole && use === 'agent' && kindById(kind)?.isRole === true;
}

export function openRole(state: WorkspaceState): RoleSummary | undefined {
  return roleById(state, state.openId);
}

/** A skill's other files. */
export function partsOf(
  { roles }: Pick<WorkspaceState, 'roles'>,
  { id }: RoleSummary,
): RoleSummary[] {
  return roles.filter(({ partOf }) => partOf === id);
}

/** A generated file counts as its source, and a skill's or a hook's file as part of that. */
export function isCounted({ generated, item }: RoleSummary): boolean {
  return !generated && item !== 'file';
}

/** The client that has the most agents here. */
export function mainClient(roles: readonly RoleSummary[]): string {
  const agentsOf = (id: string): number =>
    roles.filter(({ client, use }) => client === id && use === 'agent').length;
  return CLIENTS.reduce(
    (most, other) => (agentsOf(other.id) > agentsOf(most.id) ? other : most),
    CANONICAL_CLIENT,
  ).id;
}
