import { readSource, type Source } from '../document/source';
import { foldersAbove } from '../formats/folders';
import type { Neighbours } from '../formats/format';
import { receiptsByPath, type Receipt } from '../receipts/receipts';
import type { Place, PlaceOf } from './place';

interface Entry {
  file: string;
  text: string;
  place: Place;
  source?: Source;
  receipts?: Map<string, Receipt[]>;
  /** What reading it looked at. */
  needs: Set<string>;
}

/** What reading a file may ask of the others. */
export interface Surroundings extends Neighbours {
  receipts(path: string): Map<string, Receipt[]> | undefined;
}

function keyOf(root: string, path: string): string {
  return `${root}\0${path}`;
}

/** A workspace's text. It notes which files each reading looked at, to tell what a change reaches. */
export class FileTexts {
  private readonly byFile = new Map<string, Entry>();
  private readonly byPlace = new Map<string, Entry>();
  private readonly readers = new Map<string, Set<string>>();

  constructor(readonly placeOf: PlaceOf) {}

  get(file: string): string | undefined {
    return this.byFile.get(file)?.text;
  }

  /** The file at a path of a root. */
  at(root: string, path: string): string | undefined {
    return this.byPlace.get(keyOf(root, path))?.file;
  }

  /** Returns the files that were read with the help of this one. */
  set(file: string, text: string | undefined): string[] {
    const place = this.placeOf(file);
    const key = keyOf(place.root, place.path);
    for (const need of this.byFile.get(file)?.needs ?? []) this.readers.get(need)?.delete(file);

    if (text === undefined) {
      this.byFile.delete(file);
      this.byPlace.delete(key);
    } else {
      const source = place.source?.text === text ? place.source : undefined;
      const entry = { file, text, place, source, needs: new Set<string>() };
      this.byFile.set(file, entry);
      this.byPlace.set(key, entry);
    }
    const keys = [key, ...foldersAbove(place.path).map((folder) => keyOf(place.root, folder))];
    return keys.flatMap((changed) => [...(this.readers.get(changed) ?? [])]);
  }

  /** The files that reading this one made use of. */
  usedBy(file: string): string[] {
    return [...(this.byFile.get(file)?.needs ?? [])].flatMap(
      (key) => this.byPlace.get(key)?.file ?? [],
    );
  }

  surroundings(file: string): Surroundings {
    const { root } = this.placeOf(file);
    const look = (path: string): Entry | undefined => {
      const key = keyOf(root, path);
      this.byFile.get(file)?.needs.add(key);
      this.readers.set(key, (this.readers.get(key) ?? new Set()).add(file));
      return this.byPlace.get(key);
    };

    return {
      has: (path) => look(path) !== undefined,
      source(path) {
        const entry = look(path);
        return entry && (entry.source ??= readSource(path, entry.text));
      },
      receipts(path) {
        const entry = look(path);
        return entry && (entry.receipts ??= receiptsByPath(entry.text));
      },
      under: (folder) => {
        look(folder);
        const keys = [...this.byPlace.keys()].filter((key) => key.startsWith(keyOf(root, folder)));
        return keys.map((key) => key.slice(root.length + 1)).sort();
      },
    };
  }
}
