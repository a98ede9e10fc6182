import { manifestText } from '../document/manifest-text';
import { EARLIER_VALUE } from '../document/markdown/read-header';
import type { Finding } from '../document/problem';
import type { Source } from '../document/source';
import { valueAt, type Path } from '../document/value';
import { quote } from '../document/wording';
import { KINDS } from '../kinds/kinds';
import { roleNameOf, type Native, type RoleDocument } from '../language/role-document';
import { schemaFindings } from '../schema/schema-findings';
import { unused, type Reading } from './types';

/** What there is to say of how a client's file was read, beyond its repairs. */
export function readingNotes({ native, findings }: RoleDocument): string[] {
  const isOfRole = ({ rule, severity }: Finding): boolean =>
    severity !== 'info' && !rule.startsWith('client/');
  return [
    ...(native?.draft?.notes ?? []),
    ...findings.filter(isOfRole).map(({ message }) => message),
  ];
}

function commentNotes({ comments, shape }: Source): string[] {
  const first = comments.find((comment) => !comment.startsWith(EARLIER_VALUE));
  if (first === undefined || shape !== 'markdown') return [];
  return [
    `YAML reads the header’s text after a \`#\` as a comment, as in ${quote(first)}. Comments are kept at the top of the role.`,
  ];
}

function nameNotes(document: RoleDocument): string[] {
  const [written = '', name] = [document.native?.draft?.name, roleNameOf(document)];
  return written === name
    ? []
    : [`${quote(written)} is called ${quote(name)} here. The original name is kept.`];
}

function failureOf({ parsed, role, native }: RoleDocument): string | undefined {
  if (role === undefined) return native?.context.source.failure ?? parsed.faults[0]?.message;
  const written = (path: Path): string => JSON.stringify(valueAt(role, path));
  const [fault] = schemaFindings(KINDS.ossa.validate(role), {
    schema: KINDS.ossa.schema,
    value: role,
    written,
  });
  return fault && `It does not make a valid role. ${fault.message}`;
}

/** The items of a client's file as manifests. `repairs` are those made in decoding it. */
export function clientReading(
  file: string,
  documents: RoleDocument[],
  { format, context }: Native,
  repairs: string[],
): Reading {
  const { source } = context;
  const failure = documents.map(failureOf).find((reason) => reason !== undefined);
  if (failure !== undefined) return unused(file, 'failed', failure, format.extension);

  const manifests = documents.map(({ role = null }, index) => ({
    text: manifestText(role, index === 0 ? source.comments : []),
  }));
  const fixed = [...repairs, ...source.repairs];
  const gainsAccess = documents.some(({ findings }) =>
    findings.some(({ rule }) => rule === 'tools/ignored-restriction'),
  );
  if (source.shape === 'markdown' && !source.hasHeader && format.item === 'agent')
    fixed.push('It has no header, so it is named after its file and has no tool limit.');

  const notes = documents.flatMap((document) => [
    ...nameNotes(document),
    ...readingNotes(document),
  ]);
  return {
    file,
    format: format.extension,
    status: fixed.length > 0 ? 'repaired' : 'imported',
    notes: [...new Set([...fixed, ...commentNotes(source), ...notes])],
    ...(gainsAccess && { gainsAccess }),
    manifests,
  };
}
