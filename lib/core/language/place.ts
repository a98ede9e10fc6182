import type { SavedAs } from '../document/decode';
import type { Source } from '../document/source';

export type Attachment = 'file' | 'import';

/** Where a file lies in the repository or folder that it was found in. */
export interface Place extends Partial<SavedAs> {
  /** Tells that repository from the others that are open. Nothing else depends on it. */
  root: string;
  /** From the root. */
  path: string;
  /** The file is there only because it bears on how others are read. */
  isSupport?: boolean;
  /** The user asked for this very file, so it is passed on even if it is private. */
  isNamed?: boolean;
  /** It counts only because an item names it. */
  attachedAs?: Attachment;

  /** Its text as it was parsed on being found, which serves until that changes. */
  source?: Source;
}

export type PlaceOf = (file: string) => Place;

export const inOneRoot: PlaceOf = (path) => ({ root: '', path });
