import { applyPatch, structuredPatch } from 'diff';
import { deepEqual } from 'fast-equals';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Snapshots } from '@/lib/backends/browser/snapshots';
import { baseName, UniqueNames } from '@/lib/core/document/file-path';
import type { FileMap } from '@/lib/core/document/parse';
import { quote } from '@/lib/core/document/wording';
import type { FileChange } from '@/lib/core/language/analysis';
import type { Survey } from '@/lib/core/language/set-up/survey';
import type { RemoteEngine } from '@/lib/engine/engine';
import { AnalysisFeed } from './analysis-feed';
import { EMPTY_HISTORY, forgetFiles, joined, record, withChanges, type Step } from './history';
import { snapshotReason } from './snapshot-reason';
import type { Focus, WorkspaceState } from './state';
import { showView } from './view';

export interface SessionSetup {
  /** Absent for a session that is not stored, such as a link's. */
  workspaceId?: string;
  name: string;
  files: FileMap;
  openId?: string;
  targets?: readonly string[];
  lenient?: boolean;
  survey?: Survey;
  positions?: WorkspaceState['positions'];
  readOnly?: boolean;
  engine: RemoteEngine;
  snapshots?: Snapshots;
  /** Hears of every change that the user makes. */
  onChange?: (changes: FileChange[]) => void;
}

export interface Change {
  label: string;
  files: Iterable<FileChange>;
  group?: string;
  /** Worth a snapshot even if it touches only one file. */
  bulk?: boolean;
  /** The role to open afterwards. */
  open?: string;
}

const SNAPSHOT_EVERY_MS = 5 * 60_000;

/** One open workspace. Every edit from every view passes through `change`, into one history. */
export class Session {
  readonly store: StoreApi<WorkspaceState>;
  private readonly feed: AnalysisFeed;
  private lastSnapshot = 0;

  constructor(private readonly setup: SessionSetup) {
    const { name, files, openId, targets = [], positions = [], readOnly = false, engine } = setup;
    this.store = createStore<WorkspaceState>(() => ({
      name,
      readOnly,
      files,
      openId,
      targets,
      lenient: setup.lenient ?? false,
      survey: setup.survey ?? (readOnly ? undefined : {}),
      positions,
      selected: [],
      leftOut: [],
      history: EMPTY_HISTORY,
      save: { status: 'saved' },
      roles: [],
    }));
    this.feed = new AnalysisFeed(this.store, engine);
    this.feed.push(files.keys());
  }

  get state(): WorkspaceState {
    return this.store.getState();
  }

  get workspaceId(): string | undefined {
    return this.setup.workspaceId;
  }

  get snapshots(): Snapshots | undefined {
    return this.setup.snapshots;
  }

  /** Asks the engine something once it has seen the current text. */
  async ask<Answer>(question: (engine: RemoteEngine) => Promise<Answer>): Promise<Answer> {
    await this.feed.settled();
    return question(this.setup.engine);
  }

  /** Asks for edits, which are good only for the text that they were worked out on. */
  async plan<Answer>(question: (engine: RemoteEngine) => Promise<Answer>): Promise<Answer> {
    const { files } = this.state;
    const answer = await this.ask(question);
    if (this.state.files !== files) throw new Error('The text changed meanwhile. Try again.');
    return answer;
  }

  change({ label, files, group, open, bulk }: Change): Step | undefined {
    const { files: current, readOnly, history, openId } = this.state;
    const after = new Map([...files].filter(([path, text]) => current.get(path) !== text));
    if (readOnly || after.size === 0) return undefined;

    const before = new Map([...after.keys()].map((path) => [path, current.get(path)]));
    const isBulk =
      bulk ?? (after.size > 1 || open !== undefined || [...after.values()].includes(undefined));
    const reason = snapshotReason({ label, before, after }, isBulk);
    if (reason !== undefined || Date.now() - this.lastSnapshot > SNAPSHOT_EVERY_MS) {
      this.takeSnapshot(reason ?? `Before editing ${baseName([...after.keys()].join())}`);
      // What a bulk change leaves behind is worth comparing with, so the next edit keeps that too.
      this.lastSnapshot = isBulk ? 0 : Date.now();
    }

    if (open !== undefined) showView('edit');
    const openAfter = open ?? openId;
    const step = { label, before, after, group, openBefore: openId, openAfter, time: Date.now() };
    this.write([...after], { history: record(history, step), openId: openAfter });
    return step;
  }

  /** Adds what follows from the latest step to that step, so that one undo takes back both. */
  amend(changes: FileChange[]): void {
    const { files, history, openId } = this.state;
    const step = history.past.at(-1);
    if (!step) return;
    const before = new Map(changes.map(([path]) => [path, files.get(path)]));
    // In place, since a notice that offers to undo the step holds on to it.
    Object.assign(step, joined(step, { before, after: new Map(changes) }));
    this.write(changes, { history, openId });
  }

  undo(): void {
    const { past, future } = this.state.history;
    const step = past.at(-1);
    if (!step) return;
    const history = { past: past.slice(0, -1), future: [...future, step] };
    this.write([...step.before], { history, openId: step.openBefore });
  }

  redo(): void {
    const { past, future } = this.state.history;
    const step = future.at(-1);
    if (!step) return;
    const history = { past: [...past, { ...step, group: undefined }], future: future.slice(0, -1) };
    this.write([...step.after], { history, openId: step.openAfter });
  }

  /** Takes back one step, however much was done since. Later edits stay. Throws if they are in the way. */
  revert(step: Step): void {
    const { files, history } = this.state;
    if (history.past.at(-1) === step) return this.undo();
    const paths = new UniqueNames(files.keys());
    const changes = [...step.before].flatMap(([path, text]): FileChange[] => {
      const [left, now] = [step.after.get(path), files.get(path)];
      if (now === left) return [[path, text]];
      if (text === undefined || now === text) return [];
      if (left === undefined || now === undefined) return [[paths.claimPath(path), text]];
      const merged = applyPatch(now, structuredPatch('', '', left, text, '', '', { context: 0 }));
      if (merged !== false) return [[path, merged]];
      throw new Error(
        `That cannot be undone, since ${quote(path)} was edited afterwards. History has the earlier text.`,
      );
    });
    this.change({ label: `Undo ${step.label}`, files: changes, open: step.openBefore });
  }

  /** Takes in what another tab stored. */
  receive(changes: FileChange[]): void {
    const { files, history } = this.state;
    const paths = changes.map(([path]) => path);
    this.store.setState({
      files: withChanges(files, changes),
      history: forgetFiles(history, paths),
    });
    this.feed.push(paths);
  }

  open(openId: string): void {
    showView('edit');
    this.select(openId);
  }

  /** Makes an item the open one, and stays in the view. */
  select(openId: string): void {
    this.store.setState({ openId, focus: undefined });
    this.feed.push([]);
  }

  chooseTargets(targets: readonly string[]): void {
    this.store.setState({ targets });
    this.feed.push([]);
  }

  setLenient(lenient: boolean): void {
    this.store.setState({ lenient });
    this.feed.push([]);
  }

  setSurvey(survey: Survey): void {
    if (deepEqual(survey, this.state.survey)) return;
    this.store.setState({ survey });
    this.feed.push([]);
  }

  reveal(focus: Focus): void {
    showView('edit');
    const moved = focus.id !== this.state.openId;
    this.store.setState({ openId: focus.id, focus });
    if (moved) this.feed.push([]);
  }

  private takeSnapshot(label: string): void {
    // If storage fails, saving the change itself fails too, and that is what the user is told.
    this.snapshots?.take(label, this.state.files).catch(() => undefined);
  }

  private write(changes: FileChange[], rest: Pick<WorkspaceState, 'history' | 'openId'>): void {
    this.store.setState({ files: withChanges(this.state.files, changes), ...rest });
    this.feed.push(changes.map(([path]) => path));
    this.setup.onChange?.(changes);
  }
}
