import { formatById, kindById } from '@/lib/core/clients/formats';
import { editDocument } from '@/lib/core/document/edit/edit-document';
import { folderOf, safeName, UniqueNames } from '@/lib/core/document/file-path';
import { manifestText } from '@/lib/core/document/manifest-text';
import { commentsIn } from '@/lib/core/document/markdown/read-header';
import { parseFile, syntaxOf, type Syntax } from '@/lib/core/document/parse';
import type { Fix, Problem } from '@/lib/core/document/problem';
import { lineBreakOf } from '@/lib/core/document/scan';
import { serialize } from '@/lib/core/document/serialize';
import { documentText } from '@/lib/core/document/slice';
import { applyEdits } from '@/lib/core/document/text-edit';
import { valueAt, withValue, type Value } from '@/lib/core/document/value';
import { quote, someNames } from '@/lib/core/document/wording';
import { uuidFor } from '@/lib/core/kinds/iris/fingerprint';
import type { DocumentKind, ManifestId } from '@/lib/core/kinds/kind';
import { kindOf, KINDS } from '@/lib/core/kinds/kinds';
import type { Template } from '@/lib/core/kinds/ossa/templates';
import type { FileChange } from '@/lib/core/language/analysis';
import { documentId } from '@/lib/core/language/document-id';
import { fieldsAt, withoutItem } from '@/lib/core/language/edit-item';
import { folderForManifests } from '@/lib/core/language/manifest-folder';
import type { RoleSummary } from '@/lib/core/language/summary';
import { fixedFile, silenceFix } from '@/lib/core/refactor/apply-fix';
import { convertKind } from '@/lib/core/refactor/convert-kind';
import { withFingerprintRefreshed } from '@/lib/core/refactor/refresh-fingerprint';
import type { Step } from './history';
import { duplicateItem } from './item-actions';
import type { Session } from './session';
import { partsOf, roleById } from './state';

function freeName({ state }: Session, wanted: string): string {
  return new UniqueNames(state.roles.map(({ name }) => name)).claim(wanted);
}

function freePath(
  { state }: Session,
  folder: string,
  name: string,
  kind: DocumentKind,
  syntax: Syntax,
): string {
  const stem = kind.convertsTo ? name : name.toLowerCase();
  return new UniqueNames(state.files.keys()).claim(
    folder + safeName(stem),
    `.${kind.noun}.${syntax}`,
  );
}

/** What is wrong with a name for a new or renamed role, if anything. */
export function nameFault(
  { state }: Session,
  kindId: ManifestId,
  name: string,
): string | undefined {
  if (state.roles.some((role) => !role.base && role.name === name))
    return `There already is a role ${quote(name)}.`;
  const kind = KINDS[kindId];
  const valid = kind.validate(kind.starter(name, new Date())).length === 0;
  return valid ? undefined : kind.nameHint;
}

export function createRole(
  session: Session,
  kind: ManifestId,
  name: string,
  { description, spec, extensions }: Partial<Template> & { extensions?: Value } = {},
  folder: string = folderForManifests(session.state.roles),
): void {
  const path = freePath(session, folder, name, KINDS[kind], 'yaml');
  let role = KINDS[kind].starter(name, new Date());
  if (description) role = withValue(role, KINDS[kind].descriptionPath, description);
  if (spec) role = withValue(role, ['spec'], spec as Value);
  if (extensions) role = withValue(role, ['extensions'], extensions);
  session.change({
    label: `create ${name}`,
    files: [[path, manifestText(role)]],
    open: documentId(path, 0),
  });
}

export async function duplicateRole(session: Session, role: RoleSummary): Promise<void> {
  const format = formatById(role.kind);
  if (format) return duplicateItem(session, role, format);

  const kind = kindById(role.kind) ?? KINDS.ossa;
  const source = session.state.files.get(role.file) ?? '';
  const syntax = syntaxOf(role.file);
  const document = parseFile(source, syntax)[role.index];
  const name = freeName(session, role.name + (kind.hasCapitalNames ? '-COPY' : '-copy'));
  let text = document ? documentText(source, syntax, document) : source;

  const [ownName, ...aliases] = kindOf(document?.value)?.namePaths ?? [];
  const written = aliases.filter((path) => valueAt(document?.value, path) !== undefined);
  for (const path of ownName ? [ownName, ...written] : []) {
    const value = path.at(-1) === 'id' ? uuidFor(`${name} ${Date.now()}`) : name;
    text = editDocument({ text, syntax }, { type: 'set', path, value }).text;
  }
  const path = freePath(session, folderOf(role.file), name, kind, syntax);
  session.change({
    label: `duplicate ${role.name}`,
    files: [[path, withFingerprintRefreshed(text, syntax)]],
    open: documentId(path, 0),
  });
}

/** IRIS deletes a protected sprite only by force. */
export function isProtected({ state }: Session, role: RoleSummary): boolean {
  const path = kindById(role.kind)?.protectedPath;
  return (
    path !== undefined && valueAt(fieldsAt(state.files.get(role.file) ?? '', role), path) === true
  );
}

export function deleteRole(session: Session, role: RoleSummary): Step | undefined {
  const { file, name } = role;
  const text = withoutItem(session.state.files.get(file) ?? '', role);
  const parts = partsOf(session.state, role).map((part): FileChange => [part.file, undefined]);
  return session.change({ label: `delete ${name}`, files: [[file, text], ...parts] });
}

/** Says what deleting a role does to its children. */
export function deletionText({ state }: Session, { id, name }: RoleSummary): string {
  const children = state.roles
    .filter(({ links }) => links.some(({ type, to }) => type === 'extends' && to === id))
    .map((child) => child.name);
  const orphans = children.length > 0 ? ` It was the parent of ${someNames(children, 5)}.` : '';
  return `Deleted ${quote(name)}.${orphans}`;
}

/** Rewrites an MPLP role as an OSSA role, or the other way round. Throws if it would lose a field. */
export function convertRole(
  session: Session,
  { file, index, name, kind }: RoleSummary,
): Step | undefined {
  const text = session.state.files.get(file) ?? '';
  const syntax = syntaxOf(file);
  const { value, range } = parseFile(text, syntax)[index] ?? {};
  const model = kindById(kind)?.model;
  if (value === undefined || !range || !model) throw new Error('Fix the role’s text first.');

  const converted = convertKind(value, model);
  const comments = commentsIn(text.slice(range.start, range.end));
  const opener = index > 0 ? '---\n' : '';
  const replacement =
    syntax === 'json' ? serialize(converted, syntax) : opener + manifestText(converted, comments);
  const edited = applyEdits(text, [
    { ...range, text: replacement.replaceAll('\n', lineBreakOf(text)) },
  ]);
  return session.change({ label: `convert ${name}`, files: [[file, edited]] });
}

export function applyFix(
  session: Session,
  problem: Problem,
  fix: Fix | undefined = problem.fix,
): void {
  const { files, analysed } = session.state;
  // A fix made for older text could hit the wrong entry. The current one arrives in a moment.
  const role = roleById(session.state, documentId(problem.file, problem.document));
  if (fix && role && analysed === files)
    session.change({ label: 'fix', files: [fixedFile(files, role, fix)] });
}

export function silence(session: Session, problem: Problem): void {
  applyFix(session, problem, silenceFix(session.state.files, problem));
}

export function revealProblem(
  session: Session,
  { file, document, path, line, column }: Problem,
): void {
  session.reveal({
    id: documentId(file, document),
    path,
    source: 'link',
    position: { line, column },
  });
}
