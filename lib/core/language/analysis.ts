import { deepEqual } from 'fast-equals';
import { isSupportFile } from '../clients/formats';
import { byteLength } from '../document/limits';
import { LineIndex } from '../document/line-index';
import type { FileMap } from '../document/parse';
import { isBlocking, type Problem } from '../document/problem';
import { valueAt, type Path } from '../document/value';
import { plainFile } from '../formats/items/files';
import { IDENTITY_PATH } from '../identity/roster';
import { flatten, type EffectiveRole } from '../resolve/flatten';
import { buildLineage, type Lineage } from '../resolve/lineage';
import { CLIENT_LINEAGE_RULES, LINEAGE_RULES } from '../rules/rules';
import { namedFiles } from './attachments';
import { parseDocumentId } from './document-id';
import { FileTexts } from './file-texts';
import { Identities } from './identities';
import { identityFindings } from './identity-findings';
import { linkDocuments, ownersOf, type Link, type Linked } from './links';
import { locateProblems } from './locate';
import { inOneRoot, type Attachment, type Place, type PlaceOf } from './place';
import { readFile } from './read-file';
import { isRoleDocument, roleNameOf, type RoleDocument } from './role-document';
import { faceInSetUp, factsOfItems, type ItemFacts } from './set-up/set-up';
import type { Survey } from './set-up/survey';
import { sourceFinding, sourcePathOf } from './source-map';
import { readWithinLimits, type Usage } from './workspace-limits';

interface AnalysedFile {
  text: string;
  bytes: number;
  documents: RoleDocument[];
  admitted: boolean;
  lines?: LineIndex;
}

/** New text for a path, or undefined for a file that is gone. */
export type FileChange = readonly [path: string, text: string | undefined];

function outwardFace(file: AnalysedFile | undefined): string {
  const faces = file?.documents.map((document) => {
    const { kind, names, aliases, edition, references, parts, command, identity, parsed } =
      document;
    const roster = kind?.holdsRoster ? (parsed.value ?? parsed.salvage) : undefined;
    const source = document.generated?.source;
    const inSetUp = faceInSetUp(document);
    return [
      kind?.id,
      names,
      aliases,
      edition,
      references,
      parts,
      command,
      identity,
      roster,
      source,
      inSetUp,
    ];
  });
  return JSON.stringify(faces);
}

export interface AnalysisOptions {
  lenient?: boolean;
  /** For files whose paths are not from the root of one repository. */
  placeOf?: PlaceOf;
  /** For each root that the workspace holds the whole set-up of. */
  surveys?: ReadonlyMap<string, Survey>;
}

const NO_FACTS: ItemFacts = { dependencies: [], loadings: [], findings: [] };

/**
 * Everything that follows from a workspace's text. An update parses only the changed files,
 * follows references again only if a name or reference changed, and resolves only descendants.
 */
export class Analysis {
  private readonly files = new Map<string, AnalysedFile>();
  private readonly usage: Usage = { documents: 0, bytes: 0 };
  private linked = new Map<string, Linked>();
  private owners = new Map<string, string>();
  private children = new Map<string, string[]>();
  private readonly lineages = new Map<string, Lineage>();
  private readonly located = new Map<string, Problem[]>();
  private knownIdentities = new Identities([]);
  private facts = new Map<string, ItemFacts>();
  private readonly surveys: Map<string, Survey>;
  /** A file stays attached when its name is taken out, or it would be judged as an agent while one types. */
  private readonly attached = new Map<string, Attachment>();
  private lenient: boolean;
  /** Counts the changes, for what is worked out from one state and kept. */
  revision = 0;
  private readonly texts: FileTexts;

  constructor(
    files: FileMap = new Map(),
    { lenient = false, placeOf = inOneRoot, surveys }: AnalysisOptions = {},
  ) {
    this.surveys = new Map(surveys);
    this.lenient = lenient;
    this.texts = new FileTexts(placeOf);
    this.update(files);
  }

  get identities(): Identities {
    return this.knownIdentities;
  }

  /** Switches between strict and lenient validation of IRIS documents. Returns as `update` does. */
  setLenient(lenient: boolean): Set<string> {
    if (lenient === this.lenient) return new Set();
    this.lenient = lenient;
    const affected = [...this.files].filter(([, file]) =>
      file.documents.some(({ kind }) => kind?.canBeLenient),
    );
    return this.update(affected.map(([path, { text }]) => [path, text]));
  }

  surveyOf(file: string): Survey | undefined {
    return this.surveys.get(this.placeOf(file).root);
  }

  /** For a workspace with one root. Returns as `update` does. */
  setSurvey(survey: Survey | undefined): Set<string> {
    if (JSON.stringify(survey) === JSON.stringify(this.surveys.get(''))) return new Set();
    this.revision++;
    if (survey) this.surveys.set('', survey);
    else this.surveys.delete('');
    const changed = this.refreshFacts();
    for (const id of changed) this.located.delete(id);
    return new Set(changed.map((id) => parseDocumentId(id).file));
  }

  /** Returns the paths of the files whose problems or resolved roles may have changed. */
  update(changes: Iterable<FileChange>, onRead?: (filesRead: number) => void): Set<string> {
    this.revision++;
    const stale = new Set<string>();
    const paths = new Set<string>();
    let isReshaped = false as boolean;

    const read = (path: string): void => {
      const before = this.files.get(path);
      const after = this.replaceFile(path);
      // One such file is enough, so a whole workspace that opens is not compared with nothing.
      isReshaped ||= outwardFace(before) !== outwardFace(after);
      paths.add(path);
      for (const file of [before, after]) file?.documents.forEach(({ id }) => stale.add(id));
    };
    const usedBefore = { ...this.usage };
    // All texts go in first, since a file may be read with the help of another.
    const unread = new Set<string>();
    for (const [path, text] of changes) {
      for (const reached of [path, ...this.texts.set(path, text)]) unread.add(reached);
    }
    for (const path of unread) {
      read(path);
      onRead?.(paths.size);
    }
    if (this.usage.documents < usedBefore.documents || this.usage.bytes < usedBefore.bytes) {
      for (const [path, file] of [...this.files]) if (!file.admitted) read(path);
    }
    if (isReshaped) {
      for (const [path, attachment] of namedFiles(this)) {
        if (this.attached.get(path) === attachment) continue;
        this.attached.set(path, attachment);
        read(path);
      }
      for (const id of [...this.relink(), ...this.refreshFacts()]) stale.add(id);
    }

    // A set's iterator also visits what is added on the way, which reaches every descendant.
    for (const id of stale) {
      this.lineages.delete(id);
      this.located.delete(id);
      paths.add(parseDocumentId(id).file);
      for (const child of this.children.get(id) ?? []) stale.add(child);
    }
    return paths;
  }

  /** Sorted, so that results do not depend on the order of arrival. Some files hold no document. */
  paths(): string[] {
    return [...this.files.keys()].sort();
  }

  /** What an export wrote belongs to its source, and is not among these. */
  roles(): RoleDocument[] {
    return this.withGenerated().filter(({ generated }) => !generated);
  }

  withGenerated(): RoleDocument[] {
    return this.documents().filter(isRoleDocument);
  }

  /** The roles, and the skills, commands, settings and all else of the set-up. */
  items(): RoleDocument[] {
    return this.documents().filter(({ generated }) => !generated);
  }

  /** Every item, generated or not. */
  documents(): RoleDocument[] {
    return this.paths().flatMap((path) => this.documentsOf(path));
  }

  rolesOf(path: string): RoleDocument[] {
    return this.documentsOf(path).filter(isRoleDocument);
  }

  factsOf({ id }: RoleDocument): ItemFacts {
    return this.facts.get(id) ?? NO_FACTS;
  }

  /** The ids of the clients that load an item. */
  loadedBy(document: RoleDocument): string[] {
    return this.factsOf(document).loadings.map(({ client }) => client);
  }

  has(path: string): boolean {
    return this.files.has(path);
  }

  placeOf(path: string): Place {
    return this.texts.placeOf(path);
  }

  /** The files at a path from any root. */
  filesAt(path: string): string[] {
    return [...this.files.keys()].filter(
      (file) => file.endsWith(path) && this.placeOf(file).path === path,
    );
  }

  /** The file at a path from the root that `beside` lies in. */
  fileAt(path: string, beside: string): string | undefined {
    return this.texts.at(this.placeOf(beside).root, path);
  }

  /** The other files that bear on how this one is read, such as a plugin's manifest. */
  supportOf(path: string): string[] {
    const isNamed = (used: string): boolean => this.documentsOf(used)[0]?.kind === plainFile;
    return this.texts
      .usedBy(path)
      .filter((used) => used !== path && (isSupportFile(this.placeOf(used).path) || isNamed(used)));
  }

  /** The document that an export wrote this one from. */
  sourceOf({ generated, file }: RoleDocument): RoleDocument | undefined {
    const candidates = this.documentsOf((generated && this.fileAt(generated.source, file)) ?? '');
    const named = candidates.find((candidate) => roleNameOf(candidate) === generated?.receipt.role);
    return named ?? (candidates.length === 1 ? candidates[0] : undefined);
  }

  documentsOf(path: string): RoleDocument[] {
    return this.files.get(path)?.documents ?? [];
  }

  document(id: string): RoleDocument | undefined {
    const { file, index } = parseDocumentId(id);
    return this.documentsOf(file)[index];
  }

  named(name: string): RoleDocument | undefined {
    const id = this.owners.get(name);
    return id === undefined ? undefined : this.document(id);
  }

  text(path: string): string {
    return this.files.get(path)?.text ?? '';
  }

  lines(path: string): LineIndex {
    const file = this.files.get(path);
    return file ? (file.lines ??= new LineIndex(file.text)) : new LineIndex('');
  }

  linksOf(id: string): Link[] {
    return this.linked.get(id)?.links ?? [];
  }

  problems(): Problem[] {
    return this.items().flatMap((document) => this.problemsOf(document));
  }

  /** The errors that keep some role from being known. */
  roleErrors(): Problem[] {
    return this.roles().flatMap((document) => this.problemsOf(document).filter(isBlocking));
  }

  problemsOf(document: RoleDocument): Problem[] {
    const known = this.located.get(document.id);
    if (known) return known;
    const lineage = this.lineage(document);
    const bases = this.identities.basesOf(document.identity);
    const rivals = bases.flatMap(({ id, name }) => (id === document.id ? [] : name));
    const rules = document.native ? CLIENT_LINEAGE_RULES : LINEAGE_RULES;
    const findings = [
      ...document.findings,
      ...(this.linked.get(document.id)?.findings ?? []),
      ...this.factsOf(document).findings,
      ...(lineage ? rules.flatMap((rule) => rule(lineage)) : []).map((finding) =>
        sourceFinding(document, finding),
      ),
      ...(lineage ? identityFindings(lineage, this.identities.roster, rivals) : []),
    ];
    const troubled = findings.length + document.parsed.faults.length > 0;
    const problems = troubled ? locateProblems(document, findings, this.lines(document.file)) : [];
    this.located.set(document.id, problems);
    return problems;
  }

  /** As much of the flattened role as can be worked out. `blockers` says whether to trust it. */
  effective(document: RoleDocument): EffectiveRole | undefined {
    const lineage = this.lineage(document);
    if (lineage) return flatten(lineage);
    const { kind, read } = document;
    return kind && read !== undefined ? { manifest: read, fields: [] } : undefined;
  }

  /** The errors, in a role or its ancestors, that keep it from being flattened. */
  blockers(document: RoleDocument): Problem[] {
    // A faulty link is an error already, and may lead on through thousands of roles.
    const isSoundParent = ({ type, fault }: Link): boolean => type === 'extends' && !fault;
    return this.reachable([document], isSoundParent).flatMap((role) =>
      this.problemsOf(role).filter(
        // Dependencies are not inherited, so an ancestor's do not matter here.
        (problem) =>
          isBlocking(problem) && (role === document || !problem.rule.startsWith('dependency/')),
      ),
    );
  }

  /** The given roles and all that they lead to through the chosen links. */
  reachable(from: readonly RoleDocument[], follows: (link: Link) => boolean): RoleDocument[] {
    const reached = new Set(from);
    for (const { id } of reached) {
      for (const link of this.linksOf(id).filter(follows)) {
        const target = link.to === undefined ? undefined : this.document(link.to);
        if (target) reached.add(target);
      }
    }
    return [...reached];
  }

  lineage(document: RoleDocument): Lineage | undefined {
    const { id, name, kind, role: value, native } = document;
    if (!kind?.hasLineage || value === undefined) return undefined;
    const known = this.lineages.get(id);
    if (known) return known;

    const parents = this.linksOf(id).flatMap(({ type, to, fault, override = false, path }) => {
      const parent = type === 'extends' && !fault && to ? this.document(to) : undefined;
      const lineage = parent && this.lineage(parent);
      return lineage ? { lineage, override, index: Number(path.at(-2)) } : [];
    });
    const sourceOf = native && ((path: Path): Path => sourcePathOf(document, path));
    const lineage = buildLineage({ id, name, value, sourceOf }, parents);
    this.lineages.set(id, lineage);
    return lineage;
  }

  private replaceFile(path: string): AnalysedFile | undefined {
    const text = this.texts.get(path);
    this.countUsage(this.files.get(path), -1);
    this.files.delete(path);
    if (text === undefined) return void this.attached.delete(path);
    const bytes = byteLength(text);
    const [place, neighbours] = [this.placeOf(path), this.texts.surroundings(path)];
    const read = (most: number): RoleDocument[] =>
      readFile(
        {
          file: path,
          text,
          place,
          neighbours,
          lenient: this.lenient,
          attachedAs: this.attached.get(path),
        },
        most,
      );
    const file = { text, bytes, ...readWithinLimits(path, bytes, this.usage, read) };
    this.files.set(path, file);
    this.countUsage(file, 1);
    return file;
  }

  private countUsage(file: AnalysedFile | undefined, sign: 1 | -1): void {
    if (!file?.admitted) return;
    this.usage.documents += sign * file.documents.length;
    this.usage.bytes += sign * file.bytes;
  }

  /** Returns the ids of the documents whose facts in the set-up came out differently. */
  private refreshFacts(): string[] {
    const before = this.facts;
    this.facts = factsOfItems({
      documents: this.documents(),
      placeOf: (file) => this.placeOf(file),
      surveyOf: (root) => this.surveys.get(root),
    });
    return [...new Set([...before.keys(), ...this.facts.keys()])].filter(
      (id) => !deepEqual(before.get(id), this.facts.get(id)),
    );
  }

  /** Returns the ids of the documents whose links, or whose roster, came out differently. */
  private relink(): string[] {
    const before = this.linked;
    const documents = this.roles();
    this.linked = linkDocuments(documents);
    this.owners = new Map(
      Array.from(ownersOf(documents), ([name, [first]]) => [name, first?.id ?? '']),
    );
    this.children = new Map();
    for (const [id, { links }] of this.linked) {
      for (const { type, to } of links) {
        if (type !== 'extends' || to === undefined) continue;
        if (!this.children.has(to)) this.children.set(to, []);
        this.children.get(to)?.push(id);
      }
    }
    const differs = (id: string): boolean =>
      JSON.stringify(before.get(id)) !== JSON.stringify(this.linked.get(id));
    const { signature } = this.identities;
    this.knownIdentities = new Identities(documents);
    const hasIdentity = ({ parsed }: RoleDocument): boolean =>
      valueAt(parsed.value, IDENTITY_PATH) !== undefined;
    const rejudged = signature === this.identities.signature ? [] : documents.filter(hasIdentity);
    return [...[...this.linked.keys()].filter(differs), ...rejudged.map(({ id }) => id)];
  }
}
