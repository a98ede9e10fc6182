import { folderOf, joinPath, stemOf } from '../../document/file-path';
import { lineStart } from '../../document/scan';
import type { Range } from '../../document/text-edit';
import { pathAt } from '../../document/tree';
import { startsWithPath, type Path } from '../../document/value';
import { FIELD } from '../../formats/exporting/fields';
import { SKILL_FILE } from '../../formats/items/skills';
import { isMarkdown } from '../../document/language';
import { Analysis } from '../analysis';
import { documentAt } from '../field-at';
import { perRevision } from '../per-revision';
import { projectOf, type RoleDocument } from '../role-document';
import { nearestTo } from '../set-up/targets';
import { skillOf } from '../summary';
import type { Around } from './mention-cues';
import { MentionNames, writtenNames, type Nameable } from './mention-names';

/** A place where a prompt or a description names another item. */
export interface ProseMention extends Range {
  /** The ids of the item that it stands in, and of the one that it names. */
  from: string;
  to: string;
  /** The file is `from`'s own, or another of that skill's. */
  file: string;
  line: number;
  /** The field that it stands in. */
  path: Path;
  isPath: boolean;
}

interface Hit extends Range {
  target: RoleDocument;
  isPath: boolean;
}

const FENCED = /^ *(```+|~~~+)[^]*?^ *\1/gm;
const PATH = /(?:(?<=#file:)|(?<![\w./:~-]))(?:[\w.-]+\/)+[\w.-]*\w\/?|(?<=\]\(|`)[\w.-]+\.mdc?\b/g;
const CLIENT_FOLDER = /^(.*\/)?\.\w+\/(?=[^/]+$)/;
const CONTEXT_CHARACTERS = 60;

function aroundIn(text: string): (range: Range) => Around {
  let blocks: Range[] | undefined;
  return ({ start, end }) => {
    blocks ??= Array.from(text.matchAll(FENCED), ({ 0: block, index }) => ({
      start: index,
      end: index + block.length,
    }));
    return {
      before: text.slice(Math.max(lineStart(text, start), start - CONTEXT_CHARACTERS), start),
      after: text.slice(end, end + CONTEXT_CHARACTERS),
      isInCode: blocks.some((block) => block.start < start && start < block.end),
    };
  };
}

function isProse({ kind, native }: RoleDocument, path: Path): boolean {
  const ofManifest = native ? [] : [FIELD.preamble, FIELD.constraints];
  const fields = [
    kind?.promptPath,
    kind?.descriptionPath,
    native?.format.sources?.preamble,
    ...ofManifest,
  ];
  return fields.some((field) => field !== undefined && startsWithPath(path, field));
}

class MentionFinder {
  private readonly names: MentionNames;
  private readonly patterns: RegExp[];

  constructor(private readonly analysis: Analysis) {
    this.names = new MentionNames(analysis.items());
    this.patterns = this.names.patterns();
  }

  in(file: string): ProseMention[] {
    const { analysis } = this;
    const [first] = analysis.documentsOf(file);
    const isText = first?.native?.format.isText === true;
    if (!first || first.generated || (isText && !isMarkdown(file))) return [];
    const owner = skillOf(analysis, first);

    return this.hitsIn(file, owner ?? first).flatMap(({ target, ...hit }) => {
      const document = documentAt(analysis, file, hit.start) ?? first;
      const path = document.parsed.root ? pathAt(document.parsed.root, hit.start) : [];
      const from = owner ?? document;
      if (
        target === from ||
        skillOf(analysis, target) === from ||
        !(isText || isProse(document, path))
      )
        return [];
      const { line } = analysis.lines(file).positionAt(hit.start);
      return { ...hit, from: from.id, to: target.id, file, line, path };
    });
  }

  private hitsIn(file: string, caller: RoleDocument): Hit[] {
    const text = this.analysis.text(file);
    const around = aroundIn(text);
    const hits: Hit[] = [];
    const add = (target: RoleDocument | undefined, range: Range, isPath: boolean): void => {
      const isTaken = hits.some(({ start, end }) => start < range.end && range.start < end);
      if (target && !isTaken) hits.push({ ...range, target, isPath });
    };

    for (const { 0: path, index } of text.matchAll(PATH))
      add(this.itemAt(path, file, caller), { start: index, end: index + path.length }, true);
    for (const pattern of this.patterns) {
      for (const { 0: word, index } of text.matchAll(pattern)) {
        const range = { start: index, end: index + word.length };
        const meant = this.names.meantBy(word, () => around(range));
        if (meant.length > 0) add(this.nearest(meant, caller), range, false);
      }
    }
    return hits.sort((a, b) => a.start - b.start);
  }

  /** An item that writes its own name means itself, and not its namesake for another client. */
  private nearest(
    meant: readonly (Nameable & { isSure: boolean })[],
    caller: RoleDocument,
  ): RoleDocument | undefined {
    if (meant.some(({ document }) => document === caller) && caller.native) return undefined;
    const isInReach = (other: RoleDocument): boolean =>
      !caller.native || (projectOf(caller) ?? '').startsWith(projectOf(other) ?? '');
    const reached = meant.flatMap(({ document, isSure }) =>
      isSure || isInReach(document) ? document : [],
    );
    // An AGENTS.md belongs to no one client, but the folder that it lies in may.
    const folder = CLIENT_FOLDER.exec(caller.file)?.[0];
    const beside = reached.filter(({ file }) => folder !== undefined && file.startsWith(folder));
    const nearest = nearestTo(caller, beside.length > 0 ? beside : reached);
    // A skill may hide a command of its name.
    return (
      nearest.find((item) =>
        this.analysis.loadedBy(item).includes(item.native?.format.client ?? ''),
      ) ?? nearest[0]
    );
  }

  /** People write a path from the file's folder or from the project's root. Settings are spoken of in general. */
  private itemAt(
    written: string,
    file: string,
    { native }: RoleDocument,
  ): RoleDocument | undefined {
    const { analysis } = this;
    const own = folderOf(analysis.placeOf(file).path);
    const folders =
      written.includes('/') && !written.startsWith('./')
        ? [own, native?.context.claim?.project ?? '', '']
        : [own];
    const [target] = folders
      .map((folder) => joinPath(folder, written))
      .flatMap(
        (path) =>
          analysis.fileAt(path, file) ?? analysis.fileAt(`${path}/${SKILL_FILE}`, file) ?? [],
      )
      .flatMap((found) => analysis.documentsOf(found));
    const isGeneral =
      target?.native?.context.source.shape !== 'markdown' &&
      target?.native?.format.heldKeys !== undefined;
    const isShared = target && analysis.documentsOf(target.file).length > 1;
    const isCommonName = !written.includes('/') && target?.native?.format.fileName !== undefined;
    if (!target || isGeneral || isShared || isCommonName || target.native?.context.base.length)
      return undefined;
    return analysis.sourceOf(target) ?? target;
  }
}

/** A document is replaced when its text changes, so typing in one file searches no other again. */
const lastSearches = new WeakMap<RoleDocument, { key: string; isFound: boolean }>();

/** Tells the files that could name an item. However a name is spelt, each of its words is in it. */
function mayName(analysis: Analysis, item: RoleDocument): (file: string) => boolean {
  const names = [...writtenNames(item), stemOf(item.file)].map(
    (name) => name.match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\d+|\p{L}+/gu) ?? [],
  );
  const key = JSON.stringify(names);
  // The last word is usually the rarest.
  const patterns = names.map((words) => words.toReversed().map((word) => new RegExp(word, 'i')));
  return (file) => {
    const [first] = analysis.documentsOf(file);
    const known = first && lastSearches.get(first);
    if (known?.key === key) return known.isFound;
    const text = analysis.text(file);
    const isFound = patterns.some((words) => words.every((word) => word.test(text)));
    if (first) lastSearches.set(first, { key, isFound });
    return isFound;
  };
}

const allMentions = perRevision((analysis) => {
  const finder = new MentionFinder(analysis);
  return analysis.paths().flatMap((file) => finder.in(file));
});

/** Where prompts name other items: all such places, or those from and to the item `id`. */
export function proseMentions(analysis: Analysis, id?: string): readonly ProseMention[] {
  if (id === undefined) return allMentions(analysis);

  const item = analysis.document(id);
  if (!item) return [];
  const finder = new MentionFinder(analysis);
  const couldName = mayName(analysis, item);
  const isOwn = (file: string): boolean =>
    analysis
      .documentsOf(file)
      .some((document) => document === item || skillOf(analysis, document) === item);
  return analysis
    .paths()
    .filter((file) => couldName(file) || isOwn(file))
    .flatMap((file) => finder.in(file))
    .filter(({ from, to }) => from === id || to === id);
}
