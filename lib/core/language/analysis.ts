import { byteLength } from '../document/limits';
import { LineIndex } from '../document/line-index';
import type { FileMap } from '../document/parse';
import { isError, type Problem } from '../document/problem';
import { valueAt } from '../document/value';
import { IDENTITY_PATH } from '../identity/roster';
import { isIris } from '../kinds/iris/iris-kinds';
import { flatten, type EffectiveRole } from '../resolve/flatten';
import { buildLineage, type Lineage } from '../resolve/lineage';
import { LINEAGE_RULES } from '../rules/rules';
import { Identities } from './identities';
import { identityFindings } from './identity-findings';
import { linkDocuments, rolesFirst, type Link, type Linked } from './links';
import { locateProblems } from './locate';
import { parseDocumentId } from './document-id';
import { readDocuments, rehomed, type KnownDocuments, type RoleDocument } from './role-document';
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
    const { kind, names, edition, references, parts, command, identity, parsed } = document;
    const roster = kind?.id === 'roster' ? (parsed.value ?? parsed.salvage) : undefined;
    return [kind?.id, names, edition, references, parts, command, identity, roster];
  });
  return JSON.stringify(faces);
}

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
  private lenient: boolean;

  constructor(files: FileMap = new Map(), { lenient = false }: { lenient?: boolean } = {}) {
    this.lenient = lenient;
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
      file.documents.some(({ kind }) => isIris(kind)),
    );
    return this.update(affected.map(([path, { text }]) => [path, text]));
  }

  /** Returns the paths of the files whose problems or resolved roles may have changed. */
  update(changes: Iterable<FileChange>, known: KnownDocuments = new Map()): Set<string> {
    const stale = new Set<string>();
    const paths = new Set<string>();
    const reshaped: string[] = [];

    const read = (path: string, text: string | undefined): void => {
      const before = this.files.get(path);
      const after = this.replaceFile(path, text, known);
      if (outwardFace(before) !== outwardFace(after)) reshaped.push(path);
      paths.add(path);
      for (const file of [before, after]) file?.documents.forEach(({ id }) => stale.add(id));
    };
    const usedBefore = { ...this.usage };
    for (const [path, text] of changes) read(path, text);
    if (this.usage.documents < usedBefore.documents || this.usage.bytes < usedBefore.bytes) {
      for (const [path, file] of [...this.files]) if (!file.admitted) read(path, file.text);
    }
    if (reshaped.length > 0) for (const id of this.relink()) stale.add(id);

    // A set's iterator also visits what is added on the way, which reaches every descendant.
    for (const id of stale) {
      this.lineages.delete(id);
      this.located.delete(id);
      paths.add(parseDocumentId(id).file);
      for (const child of this.children.get(id) ?? []) stale.add(child);
    }
    return paths;
  }

  /** In the order of their paths, so that results do not depend on the order of arrival. */
  documents(): RoleDocument[] {
    return [...this.files.keys()].sort().flatMap((path) => this.documentsOf(path));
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
    return this.documents().flatMap((document) => this.problemsOf(document));
  }

  problemsOf(document: RoleDocument): Problem[] {
    const known = this.located.get(document.id);
    if (known) return known;
    const lineage = this.lineage(document);
    const bases = this.identities.basesOf(document.identity);
    const rivals = bases.flatMap(({ id, name }) => (id === document.id ? [] : name));
    const findings = [
      ...document.findings,
      ...(this.linked.get(document.id)?.findings ?? []),
      ...(lineage ? LINEAGE_RULES.flatMap((rule) => rule(lineage)) : []),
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
          isError(problem) && (role === document || !problem.rule.startsWith('dependency/')),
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
    const { id, name, kind, parsed } = document;
    if (kind?.id !== 'ossa' || parsed.value === undefined) return undefined;
    const known = this.lineages.get(id);
    if (known) return known;

    const parents = this.linksOf(id).flatMap(({ type, to, fault, override = false, path }) => {
      const parent = type === 'extends' && !fault && to ? this.document(to) : undefined;
      const lineage = parent && this.lineage(parent);
      return lineage ? { lineage, override, index: Number(path.at(-2)) } : [];
    });
    const lineage = buildLineage({ id, name, value: parsed.value }, parents);
    this.lineages.set(id, lineage);
    return lineage;
  }

  private replaceFile(
    path: string,
    text: string | undefined,
    known: KnownDocuments,
  ): AnalysedFile | undefined {
    this.countUsage(this.files.get(path), -1);
    this.files.delete(path);
    if (text === undefined) return undefined;
    const bytes = byteLength(text);
    const read = (most: number): RoleDocument[] =>
      rehomed(known, path, text) ?? readDocuments(path, text, most, this.lenient);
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

  /** Returns the ids of the documents whose links, or whose roster, came out differently. */
  private relink(): string[] {
    const before = this.linked;
    const documents = this.documents();
    this.linked = linkDocuments(documents);
    this.owners = new Map(
      rolesFirst(documents)
        .reverse()
        .flatMap(({ id, names }) => names.map(({ name }) => [name, id])),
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
