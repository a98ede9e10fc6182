import { createStore } from 'zustand/vanilla';
import { formatBytes, LIMITS } from '@/lib/core/document/limits';
import { count, errorMessage } from '@/lib/core/document/wording';
import type { ImportPlan } from '@/lib/core/import/plan-import';
import type { Decision } from '@/lib/core/import/settle-names';
import type { SourceFile } from '@/lib/core/import/types';
import { KINDS } from '@/lib/core/kinds/kinds';
import { isZip } from '@/lib/core/workspace/candidates';
import type { OpenedFiles } from '@/lib/core/workspace/opened-files';
import type { Step } from './history';
import type { Session } from './session';

/** A file that the user handed over, not yet read. */
export interface OfferedFile {
  path: string;
  named: boolean;
  open: () => Promise<Blob>;
}

export interface ImportState {
  read: number;
  /** Absent while folders are still being searched. */
  total?: number;
  decisions: Record<string, Decision>;
  plan?: ImportPlan;
}

const BATCH_SIZE = 25;

async function load({ path, named, open }: OfferedFile): Promise<SourceFile> {
  try {
    const blob = await open();
    if (blob.size <= LIMITS.workspaceBytes)
      return { path, named, bytes: new Uint8Array(await blob.arrayBuffer()) };
    return {
      path,
      named,
      bytes: `It is over the limit of ${formatBytes(LIMITS.workspaceBytes)} for a workspace.`,
    };
  } catch (error) {
    return { path, named, bytes: `It cannot be read: ${errorMessage(error)}` };
  }
}

export function rolesIn({ entries }: ImportPlan): number {
  return entries.reduce((sum, { roles }) => sum + roles.length, 0);
}

/** Manifests that arrive with nothing to report are simply opened. */
export function needsReview({ entries }: ImportPlan): boolean {
  const isPlain = ({ format, status, notes }: ImportPlan['entries'][number]): boolean =>
    status === 'imported' &&
    notes.length === 0 &&
    Object.values(KINDS).some(({ standard }) => standard === format);
  return entries.length === 0 || !entries.every(isPlain);
}

/** One import, from reading to the user's yes. Nothing changes in the workspace before `apply`. */
export class ImportJob {
  readonly store = createStore<ImportState>(() => ({ read: 0, decisions: {} }));
  /** A folder or a zip is among what was read. */
  holdsFolder = false;
  private cancelled = false;

  constructor(private readonly session: Session) {}

  /** Resolves to false if the job was cancelled. */
  async read(offered: AsyncIterable<OfferedFile> | Iterable<OfferedFile>): Promise<boolean> {
    const files: OfferedFile[] = [];
    for await (const file of offered) {
      if (this.cancelled) return false;
      files.push(file);
    }
    this.holdsFolder = files.some(({ path, named }) => !named || isZip(path));
    files.sort((a, b) => (a.path < b.path ? -1 : 1));
    await this.session.ask((engine) => engine.resetImport());

    for (let read = 0; read < files.length; read += BATCH_SIZE) {
      this.store.setState({ read, total: files.length });
      const batch = await Promise.all(files.slice(read, read + BATCH_SIZE).map(load));
      if (this.cancelled) return false;
      await this.session.ask((engine) => engine.readForImport(batch));
    }
    return !this.cancelled;
  }

  /** What converting the files would add. Undefined if the job was cancelled. */
  async plan(): Promise<ImportPlan | undefined> {
    const plan = await this.replan();
    return this.cancelled ? undefined : plan;
  }

  async decide(changes: Record<string, Decision>): Promise<void> {
    this.store.setState(({ decisions }) => ({ decisions: { ...decisions, ...changes } }));
    this.store.setState({ plan: await this.replan() });
  }

  /** Plans once more, since another tab may have changed the workspace meanwhile. */
  async apply(): Promise<{ roles: number; step?: Step }> {
    const plan = await this.replan();
    const roles = rolesIn(plan);
    const label = `import of ${count(roles, 'role')}`;
    return { roles, step: this.session.change({ label, files: plan.changes, open: plan.first }) };
  }

  /** What was read, unconverted and without regard to the workspace. */
  async asTheyAre(): Promise<OpenedFiles> {
    return this.session.ask((engine) => engine.filesAsTheyAre());
  }

  cancel(): void {
    this.cancelled = true;
  }

  private async replan(): Promise<ImportPlan> {
    return this.session.ask((engine) => engine.planImport(this.store.getState().decisions));
  }
}
