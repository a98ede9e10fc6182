import { claimOf, skillAbove } from '../clients/formats';
import { isMarkdown } from '../document/language';
import { byteLength, LIMITS } from '../document/limits';
import { errorMessage } from '../document/wording';
import type { Neighbours } from '../formats/format';
import type { Need } from '../formats/items/need';
import { inOneRoot, type Attachment } from '../language/place';
import { readFile } from '../language/read-file';
import { itemNeeds } from '../language/set-up/item-needs';
import { patternFromTop, type Survey } from '../language/set-up/survey';
import { globMatcher } from '../tools/glob-match';
import { isBinary, isClutter } from './candidates';
import { tryReading, type FileTree } from './file-tree';
import type { Listing } from './list-files';

// The files that count only because of another: those that items name, and those of a skill.

/** Most skills, commands and agents name no file, and are not parsed for it. */
const MAY_NAME_FILES = /^(hooks|paths):|\{file:/m;

/** What a file names: other files, and the patterns that it waits for. */
export function namedIn(
  path: string,
  text: string,
  neighbours: Neighbours,
  attachedAs?: Attachment,
): { needs: Need[]; patterns: string[] } {
  const item = attachedAs === 'import' ? 'instructions' : claimOf(path, neighbours)?.format.item;
  const isPrompt = (item === 'agent' && isMarkdown(path)) || item === 'skill' || item === 'command';
  if (item === undefined || item === 'file' || (isPrompt && !MAY_NAME_FILES.test(text)))
    return { needs: [], patterns: [] };

  const surroundings = { ...neighbours, receipts: () => undefined };
  const file = {
    file: path,
    text,
    place: inOneRoot(path),
    neighbours: surroundings,
    lenient: false,
    attachedAs,
  };
  const documents = readFile(file, LIMITS.workspaceDocuments);
  const patterns = documents.flatMap(({ native }) => {
    const { project = '', plugin } = native?.context.claim ?? {};
    // A plugin's patterns are for the projects that it is installed in.
    const own = plugin === undefined ? (native?.draft?.filePatterns ?? []) : [];
    return own.flatMap((pattern) => patternFromTop(pattern, project) ?? []);
  });
  const needs = documents
    .flatMap(itemNeeds)
    .filter(({ wants }) => wants === 'file' || wants === 'plugin');
  return { needs, patterns };
}

/** Adds to `files` what belongs to them, and notes what they name in vain. */
export class Attacher {
  readonly attached = new Map<string, Attachment>();
  /** The imports that cannot be read, each with the reason. A hook's program need not be text. */
  readonly unreadable = new Map<string, string>();
  private readonly absent = new Set<string>();
  private readonly patterns = new Set<string>();
  private readonly unopened: string[] = [];
  private readonly paths: string[];
  private readonly known: Set<string>;

  constructor(
    private readonly tree: FileTree,
    private readonly listing: Listing,
    private readonly files: Map<string, string>,
    neighbours: Neighbours,
  ) {
    this.paths = [...listing.paths, ...listing.others];
    this.known = new Set(this.paths);
    for (const path of this.paths) {
      const isOfSkill = !files.has(path) && skillAbove(path, files) !== undefined;
      if (isOfSkill && !isClutter(path) && !listing.isLeftOut(path) && !this.attach(path, 'file'))
        this.unopened.push(path);
    }
    // A map's iterator also visits what is added on the way.
    for (const [path, text] of files) {
      const { needs, patterns } = namedIn(path, text, neighbours, this.attached.get(path));
      for (const pattern of patterns) this.patterns.add(pattern);
      for (const need of needs) this.follow(need);
    }
  }

  survey(): Survey {
    const found = { unopened: this.unopened, links: this.tree.aliases?.() };
    if (!this.tree.isComplete) return found;
    const unmatched = [...this.patterns].filter((pattern) => !this.hasMatch(pattern));
    return { ...found, absent: [...this.absent], unmatched };
  }

  private hasMatch(pattern: string): boolean {
    const [matches, matchesInside] = [
      globMatcher(pattern),
      globMatcher(`${pattern.replace(/\/$/, '')}/**`),
    ];
    const isAside = this.listing.skipped.some(
      ({ path }) => pattern.startsWith(path) || matches(path),
    );
    return isAside || this.paths.some(matches) || this.paths.some(matchesInside);
  }

  private follow({ type, wants, target, isPattern, isOptional }: Need): void {
    const attachment = type === 'imports' ? 'import' : 'file';
    if (isPattern) {
      if (!isOptional) this.patterns.add(target);
      for (const path of this.paths.filter(globMatcher(target))) this.attach(path, attachment);
    } else if (this.known.has(target)) {
      if (!this.attach(target, attachment) && type === 'imports' && !isOptional)
        this.noteFault(target);
    } else {
      const isThere = wants === 'plugin' && this.paths.some((path) => path.startsWith(target));
      if (!isThere && !isOptional && !this.tree.exists?.(target)) this.absent.add(target);
    }
  }

  private noteFault(path: string): void {
    if (isBinary(path) || this.listing.isLeftOut(path)) return;
    try {
      this.tree.read(path);
    } catch (error) {
      this.unreadable.set(path, errorMessage(error));
    }
  }

  /** False for a file that is not text, or is too long to be a document. */
  private attach(path: string, attachment: Attachment): boolean {
    if (this.files.has(path)) return true;
    const text =
      isBinary(path) || this.listing.isLeftOut(path) ? undefined : tryReading(this.tree, path);
    if (text === undefined || byteLength(text) > LIMITS.documentBytes) return false;
    this.files.set(path, text);
    this.attached.set(path, attachment);
    return true;
  }
}
