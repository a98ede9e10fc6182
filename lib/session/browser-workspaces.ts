import { createStore } from 'zustand/vanilla';
import { browserBackend } from '@/lib/backends/browser/browser-backend';
import {
  explainStorageError,
  openDatabase,
  randomId,
  type Database,
  type WorkspaceRecord,
} from '@/lib/backends/browser/database';
import { deleteExtras, readExtra, storeExtra } from '@/lib/backends/browser/extras';
import { announceWorkspaces, followWorkspaces } from '@/lib/backends/browser/workspace-news';
import {
  createWorkspace,
  deleteWorkspace,
  listWorkspaces,
  updateWorkspace,
} from '@/lib/backends/browser/workspaces';
import { memoryBackend } from '@/lib/backends/memory-backend';
import { recallPlace, rememberOpenRole, rememberPlace } from '@/lib/backends/web-storage';
import { UniqueNames } from '@/lib/core/document/file-path';
import type { FileMap } from '@/lib/core/document/parse';
import { documentId } from '@/lib/core/language/document-id';
import type { OpenedFiles } from '@/lib/core/workspace/opened-files';
import sampleTeam from './generated/sample-team.json';
import { startSession, type RunningSession } from './start-session';

export interface WorkspaceContents {
  name: string;
  files: FileMap;
  openId?: string;
  lenient?: boolean;
  /** For a copy of a repository: its files as they came. */
  original?: [path: string, text: string][];
}

export const SAMPLE: WorkspaceContents = {
  name: 'Sample team',
  files: new Map(Object.entries(sampleTeam)),
  openId: documentId('code-reviewer.role.yaml', 0),
};

export interface WorkspacesState {
  workspaces: WorkspaceRecord[];
  /** Absent when storage cannot be used and the work lives in this tab only. */
  current?: WorkspaceRecord;
  opened?: RunningSession;
}

/** Stores a new workspace beside the others, and makes it the one that opens next. */
export async function storeWorkspace(
  database: Database,
  contents: WorkspaceContents,
  id?: string,
): Promise<void> {
  const others = (await listWorkspaces(database)).map(({ name }) => name);
  const name = new UniqueNames(others).claim(contents.name);
  const workspace = await createWorkspace(database, name, contents.files, id);
  if (contents.lenient) await updateWorkspace(database, workspace.id, { lenient: true });
  if (contents.original) await storeExtra('originals', workspace.id, contents.original);
  if (contents.openId !== undefined) rememberOpenRole(workspace.id, contents.openId);
  rememberPlace('workspace', workspace.id);
}

export function workspaceOf({ name = 'Dropped files', files }: OpenedFiles): WorkspaceContents {
  return { name: name.slice(0, 120), files: new Map(files), original: files };
}

/** The workspaces in this browser, one of them open. */
export class BrowserWorkspaces {
  readonly store = createStore<WorkspacesState>(() => ({ workspaces: [] }));
  private database?: Promise<Database>;

  constructor(private readonly onConflict: (copies: string[]) => void) {}

  async start(): Promise<void> {
    if (this.database) return;
    try {
      await this.openRemembered();
      followWorkspaces(() => void this.refresh());
    } catch (error) {
      this.store.setState({
        opened: startSession(memoryBackend(SAMPLE, explainStorageError(error))),
      });
    }
  }

  async refresh(): Promise<void> {
    const workspaces = await listWorkspaces(await this.connect());
    const { current, opened } = this.store.getState();
    const stored = workspaces.find(({ id }) => id === current?.id);
    this.store.setState({ workspaces, current: stored ?? current });
    if (stored) opened?.session.store.setState({ name: stored.name });
  }

  async switchTo(id: string): Promise<void> {
    rememberPlace('workspace', id);
    await this.openRemembered();
  }

  async create(contents: WorkspaceContents): Promise<void> {
    await storeWorkspace(await this.connect(), contents);
    await this.openRemembered();
  }

  /** Makes a workspace of a dropped folder or zip. */
  async openFiles(opened: OpenedFiles): Promise<void> {
    const { unreadable, leftOut } = opened;
    await this.create(workspaceOf(opened));
    this.store.getState().opened?.session.store.setState({ leftOut: [...unreadable, ...leftOut] });
  }

  async rename(name: string): Promise<void> {
    const { current } = this.store.getState();
    if (!current) return;
    await updateWorkspace(await this.connect(), current.id, { name });
    await this.refresh();
    announceWorkspaces();
  }

  /** Returns the way to bring it back. */
  async deleteCurrent(): Promise<(() => Promise<void>) | undefined> {
    const { current } = this.store.getState();
    if (!current) return undefined;
    const original = await readExtra('originals', current.id);
    const restore = await deleteWorkspace(await this.connect(), current.id);
    await deleteExtras(current.id);
    await this.openRemembered(randomId());
    announceWorkspaces();
    return async () => {
      await restore();
      await storeExtra('originals', current.id, original);
      await this.switchTo(current.id);
      announceWorkspaces();
    };
  }

  private async connect(): Promise<Database> {
    return (this.database ??= openDatabase());
  }

  /** The first sample has a fixed id, so that two tabs which start at once make only one. */
  private async openRemembered(sampleId: string = 'sample'): Promise<void> {
    const database = await this.connect();
    if ((await listWorkspaces(database)).length === 0)
      await storeWorkspace(database, SAMPLE, sampleId);
    const workspaces = await listWorkspaces(database);
    const current = workspaces.find(({ id }) => id === recallPlace('workspace')) ?? workspaces[0];
    if (!current) return;

    const previous = this.store.getState().opened;
    const opened = startSession(await browserBackend(database, current, this.onConflict));
    rememberPlace('workspace', current.id);
    this.store.setState({ workspaces, current, opened });
    await previous?.close();
  }
}
