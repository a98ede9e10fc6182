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
  /** By the key of a place or a question: the files and the questions that looked at it. */
  private readonly readers = new Map<string, Set<string>>();
  /** The same the other way round. */
  private readonly needs = new Map<string, Set<string>>();
  private readonly questions = new Map<string, Surroundings>();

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
    this.forgetNeeds(file);

    if (text === undefined) {
      this.byFile.delete(file);
      this.byPlace.delete(key);
    } else {
      const source = place.source?.text === text ? place.source : undefined;
      const entry = { file, text, place, source };
      this.byFile.set(file, entry);
      this.byPlace.set(key, entry);
    }
    const keys = [key, ...foldersAbove(place.path).map((folder) => keyOf(place.root, folder))];
    return keys.flatMap((changed) => this.filesReading(changed));
  }

  /** The files that reading this one made use of. */
  usedBy(file: string): string[] {
    const files = [...(this.needs.get(file) ?? [])].flatMap((key) =>
      this.questions.has(key) ? this.usedBy(key) : (this.byPlace.get(key)?.file ?? []),
    );
    return [...new Set(files)];
  }

  surroundings(file: string): Surroundings {
    return this.surroundingsOf(file, this.placeOf(file).root);
  }

  private forgetNeeds(reader: string): void {
    for (const need of this.needs.get(reader) ?? []) this.readers.get(need)?.delete(reader);
    this.needs.delete(reader);
  }

  /** A question that looked at what has changed is dropped, with the answer that was kept for it. */
  private filesReading(changed: string): string[] {
    return [...(this.readers.get(changed) ?? [])].flatMap((reader) => {
      if (!this.questions.delete(reader)) return reader;
      this.forgetNeeds(reader);
      return this.filesReading(reader);
    });
  }

  private noteNeed(reader: string, key: string): void {
    this.needs.set(reader, (this.needs.get(reader) ?? new Set()).add(key));
    this.readers.set(key, (this.readers.get(key) ?? new Set()).add(reader));
  }

  private surroundingsOf(reader: string, root: string): Surroundings {
    const look = (path: string): Entry | undefined => {
      const key = keyOf(root, path);
      this.noteNeed(reader, key);
      return this.byPlace.get(key);
    };

    return {
      sharedFor: (question) => {
        // No path has a NUL.
        const key = keyOf(root, `\0${question}`);
        const shared = this.questions.get(key) ?? this.surroundingsOf(key, root);
        this.questions.set(key, shared);
        this.noteNeed(reader, key);
        return shared;
      },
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
