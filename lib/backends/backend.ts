import type { FileMap } from '@/lib/core/document/parse';
import type { FileChange } from '@/lib/core/language/analysis';
import type { Survey } from '@/lib/core/language/set-up/survey';
import type { FileFault } from '@/lib/core/workspace/file-tree';
import { Snapshots } from './browser/snapshots';

export type SaveState = { status: 'saved' } | { status: 'failed'; reason: string };

/** Where the user put a node of the map, in one of its groupings. */
export interface MovedNode {
  arrangement: string;
  id: string;
  x: number;
  y: number;
}

/** How a workspace is looked at. None of it belongs in the user's files. */
export interface ViewSettings {
  openId?: string;
  targets?: readonly string[];
  lenient?: boolean;
  positions?: readonly MovedNode[];
}

export interface LoadedFiles extends ViewSettings {
  /** Absent for what is not stored, such as a link. */
  id?: string;
  name: string;
  files: FileMap;
  /** Edits that earlier pages could not save, to be made again. */
  recovered?: FileChange[][];
  survey?: Survey;
  leftOut?: readonly FileFault[];
  readOnly?: boolean;
  /** Other programs edit these files too. */
  isOnDisk?: boolean;
}

export interface BackendListener {
  /** What another tab or program changed. */
  onChanges(changes: FileChange[]): void;

  onSaveState(state: SaveState): void;
  onSurvey(survey: Survey, leftOut: FileFault[]): void;
}

/** Where a workspace lives: in the browser, in a folder or in a link. A session knows no more of it. */
export interface Backend {
  loaded: LoadedFiles;
  snapshots?: Snapshots;
  /** Starts to follow outside changes, and returns the way to save. */
  connect(listener: BackendListener): Connection;
}

export interface Connection {
  save(changes: FileChange[]): void;
  remember(view: ViewSettings, previous: ViewSettings): void;
  retry(): void;
  close(): Promise<void> | void;
}
