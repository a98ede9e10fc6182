import { applyOperations, editDocument } from '@/lib/core/document/edit/edit-document';
import { folderOf, safeName, UniqueNames } from '@/lib/core/document/file-path';
import { manifestText } from '@/lib/core/document/manifest-text';
import { parseFile, syntaxOf, type Syntax } from '@/lib/core/document/parse';
import type { Problem } from '@/lib/core/document/problem';
import { lineBreakOf } from '@/lib/core/document/scan';
import { serialize } from '@/lib/core/document/serialize';
import { documentText, withoutDocument } from '@/lib/core/document/slice';
import { applyEdits } from '@/lib/core/document/text-edit';
import { valueAt } from '@/lib/core/document/value';
import { commentsIn } from '@/lib/core/formats/frontmatter/read-header';
import type { KindId } from '@/lib/core/kinds/kind';
import { KINDS, kindOf } from '@/lib/core/kinds/kinds';
import { documentId } from '@/lib/core/language/role-document';
import type { RoleSummary } from '@/lib/core/language/summary';
import { convertKind } from '@/lib/core/refactor/convert-kind';
import { keyOrderOf } from '@/lib/core/schema/schema-at';
import type { Step } from './history';
import type { Session } from './session';

function freeName({ state }: Session, wanted: string): string {
  return new UniqueNames(state.roles.map(({ name }) => name)).claim(wanted);
}

function freePath({ state }: Session, folder: string, name: string, syntax: Syntax): string {
  return new UniqueNames(state.files.keys()).claim(folder + safeName(name), `.role.${syntax}`);
}

function addRole(
  session: Session,
  kind: KindId,
  name: string,
  folder: string,
  open: boolean,
): string {
  const path = freePath(session, folder, name, 'yaml');
  const text = serialize(KINDS[kind].starter(name, new Date()), 'yaml');
  const id = documentId(path, 0);
  session.change({ label: `create ${name}`, files: [[path, text]], open: open ? id : undefined });
  return id;
}

export function createRole(session: Session, kind: KindId, name: string): void {
  addRole(session, kind, name, '', true);
}

export function duplicateRole(session: Session, role: RoleSummary): void {
  const source = session.state.files.get(role.file) ?? '';
  const syntax = syntaxOf(role.file);
  const document = parseFile(source, syntax)[role.index];
  const name = freeName(session, `${role.name}-copy`);
  let text = document ? documentText(source, syntax, document) : source;

  const [ownName, ...aliases] = kindOf(document?.value)?.namePaths ?? [];
  const written = aliases.filter((path) => valueAt(document?.value, path) !== undefined);
  for (const path of ownName ? [ownName, ...written] : []) {
    text = editDocument({ text, syntax }, { type: 'set', path, value: name }).text;
  }
  const path = freePath(session, folderOf(role.file), name, syntax);
  session.change({
    label: `duplicate ${role.name}`,
    files: [[path, text]],
    open: documentId(path, 0),
  });
}

export function deleteRole(session: Session, { file, index, name }: RoleSummary): Step | undefined {
  const text = withoutDocument(session.state.files.get(file) ?? '', syntaxOf(file), index);
  return session.change({ label: `delete ${name}`, files: [[file, text]] });
}

/** Rewrites an MPLP role as an OSSA role, or the other way round. Throws if it would lose a field. */
export function convertRole(
  session: Session,
  { file, index, name, kind }: RoleSummary,
): Step | undefined {
  const text = session.state.files.get(file) ?? '';
  const syntax = syntaxOf(file);
  const { value, range } = parseFile(text, syntax)[index] ?? {};
  if (value === undefined || !range || !kind) throw new Error('Mend the role’s text first.');

  const converted = convertKind(value, kind);
  const comments = commentsIn(text.slice(range.start, range.end));
  const opener = index > 0 ? '---\n' : '';
  const replacement =
    syntax === 'json' ? serialize(converted, syntax) : opener + manifestText(converted, comments);
  const edited = applyEdits(text, [
    { ...range, text: replacement.replaceAll('\n', lineBreakOf(text)) },
  ]);
  return session.change({ label: `convert ${name}`, files: [[file, edited]] });
}

export function applyFix(session: Session, { file, document, fix }: Problem): void {
  const { files, analysed, roles } = session.state;
  const text = files.get(file);
  // A fix made for older text could hit the wrong entry. The current one arrives in a moment.
  if (!fix || text === undefined || analysed?.get(file) !== text) return;
  if (fix.kind === 'create-role') {
    if (analysed === files) addRole(session, 'ossa', fix.name, folderOf(file), false);
    return;
  }
  const kind = roles.find(({ id }) => id === documentId(file, document))?.kind;
  const keyOrder = kind && keyOrderOf(KINDS[kind].schema);
  const fixed = applyOperations(
    { text, syntax: syntaxOf(file), document, keyOrder },
    fix.operations,
  );
  session.change({ label: 'fix', files: [[file, fixed]] });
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
