import { proxy } from 'comlink';
import { deepEqual } from 'fast-equals';
import type { StoreApi } from 'zustand/vanilla';
import { errorMessage } from '@/lib/core/document/wording';
import type { FileChange } from '@/lib/core/language/analysis';
import { parseDocumentId } from '@/lib/core/language/document-id';
import type { RoleDetail, RoleSummary } from '@/lib/core/language/summary';
import type { EngineUpdate, RemoteEngine } from '@/lib/engine/engine';
import { FILES_PER_REPORT } from '@/lib/engine/progress';
import type { WorkspaceState } from './state';

/** While a role's text does not parse, it keeps the name and references that it last had. */
function withLastGood(role: RoleSummary, previous: RoleSummary | undefined): RoleSummary {
  const { stale, problems, line } = role;
  const next = stale && previous?.kind ? { ...previous, stale, problems, line } : role;
  return previous && deepEqual(next, previous) ? previous : next;
}

/** The open role if it still exists, otherwise its nearest neighbour. */
function survivingId(
  roles: readonly RoleSummary[],
  openId: string | undefined,
): string | undefined {
  // A repository opens on an agent, rather than on its rules.
  if (openId === undefined)
    return (
      roles.find(({ base, use }) => !base || use === 'agent') ??
      roles.find(({ item }) => item === 'skill') ??
      roles[0]
    )?.id;
  if (roles.some(({ id }) => id === openId)) return openId;
  const { file } = parseDocumentId(openId);
  const sameFile = roles.findLast((role) => role.file === file);
  return (sameFile ?? roles.find((role) => role.file > file) ?? roles.at(-1))?.id;
}

/**
 * Keeps the engine fed and the store's derived state current. One request is under way at a
 * time, and edits made meanwhile travel together in the next, so typing never queues work up.
 */
export class AnalysisFeed {
  private readonly dirty = new Set<string>();
  private readonly rolesByFile = new Map<string, RoleSummary[]>();
  private readonly lastGood = new Map<string, RoleDetail>();
  private wanted = false;
  private running?: Promise<void>;

  constructor(
    private readonly store: StoreApi<WorkspaceState>,
    private readonly engine: RemoteEngine,
  ) {}

  push(paths: Iterable<string>): void {
    for (const path of paths) this.dirty.add(path);
    this.wanted = true;
    this.running ??= this.run();
  }

  async settled(): Promise<void> {
    await this.running;
  }

  private async run(): Promise<void> {
    try {
      while (this.wanted) await this.exchange();
    } catch (error) {
      this.store.setState({ analysisFailure: errorMessage(error), checking: undefined });
    }
    this.running = undefined;
  }

  private async exchange(): Promise<void> {
    const { files, openId, targets, lenient, survey } = this.store.getState();
    const changes = [...this.dirty].map((path): FileChange => [path, files.get(path)]);
    this.dirty.clear();
    this.wanted = false;

    const onProgress = this.showProgress(changes.length);
    const update = await this.engine.update(
      changes,
      openId,
      { targets, lenient, survey },
      onProgress,
    );
    const roles = this.mergeRoles(update) ?? this.store.getState().roles;
    const analysed = { roles, analysed: files, analysisFailure: undefined, checking: undefined };
    if (update.detail?.effective) this.lastGood.set(update.detail.id, update.detail);
    const detail = update.detail && (this.lastGood.get(update.detail.id) ?? update.detail);
    // An answer about older text must not take back what the form shows since.
    if (this.wanted as boolean) return this.store.setState(analysed);

    const nextId = survivingId(roles, openId);
    if (nextId === openId) return this.store.setState({ ...analysed, detail });
    this.wanted = true;
    this.store.setState({ ...analysed, openId: nextId });
  }

  private showProgress(total: number): ((done: number) => void) | undefined {
    if (total <= FILES_PER_REPORT) return undefined;
    this.store.setState({ checking: { done: 0, total } });
    // Reports travel on a channel of their own, so one can arrive after the answer.
    return proxy((done: number) =>
      this.store.setState(({ checking }) => ({ checking: checking && { ...checking, done } })),
    );
  }

  /** Undefined if nothing changed, which spares every view a render. */
  private mergeRoles({ files }: EngineUpdate): RoleSummary[] | undefined {
    const replaced = new Map<RoleSummary | undefined, RoleSummary>();
    let reordered = false;
    for (const [path, roles] of files) {
      const previous = this.rolesByFile.get(path) ?? [];
      // With a document more or less, ids in the file now mean other documents.
      const aligned = previous.length === roles.length;
      if (!aligned) for (const { id } of previous) this.lastGood.delete(id);
      const next = roles.map((role, index) =>
        withLastGood(role, aligned ? previous[index] : undefined),
      );
      reordered ||= !aligned;
      next.forEach(
        (role, index) => role !== previous[index] && replaced.set(previous[index], role),
      );
      if (next.length > 0) this.rolesByFile.set(path, next);
      else this.rolesByFile.delete(path);
    }
    if (!reordered && replaced.size === 0) return undefined;
    if (!reordered) return this.store.getState().roles.map((role) => replaced.get(role) ?? role);
    return [...this.rolesByFile.keys()].sort().flatMap((path) => this.rolesByFile.get(path) ?? []);
  }
}
