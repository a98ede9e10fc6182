import { stemOf } from '../document/file-path';
import { LIMITS } from '../document/limits';
import { parseFile, syntaxOf, type ParsedDocument } from '../document/parse';
import type { Finding } from '../document/problem';
import { syntaxFix } from '../document/syntax-fix';
import { entriesAlong } from '../document/tree';
import { isMap, textAt, type Path, type Value } from '../document/value';
import { describeType, quote } from '../document/wording';
import { noBreakSpaceIn } from '../document/yaml-slips';
import { IDENTITY_NAME_PATH } from '../identity/roster';
import { readLeniently } from '../kinds/iris/lenient';
import type { ManifestKind } from '../kinds/kind';
import { kindOf } from '../kinds/kinds';
import { COMMAND_PATH } from '../kinds/ossa/ossa-kind';
import { DOCUMENT_RULES } from '../rules/rules';
import { schemaFindings } from '../schema/schema-findings';
import { aliasesIn } from './agent-names';
import { documentId } from './document-id';
import type { RoleDocument } from './role-document';
import { withinToolListLimit } from './tool-list-limit';

/** Working one out searches the document, and fixing one brings up the next. */
const MOST_FAULT_FIXES = 10;

function unknownKind(value: Value): Finding {
  const kind = textAt(value, ['kind']);
  let reason = `it is ${describeType(value)}`;
  if (typeof value === 'string' && value.includes('\0')) reason = 'it is binary data';
  if (isMap(value)) reason = kind ? `its kind is ${quote(kind)}` : 'it has none of a role’s fields';
  const message = `This is not a role: ${reason}. An OSSA role starts with \`apiVersion: ossa/v0.5\` and \`kind: Role\`; an MPLP role has a \`roleId\`; an IRIS sprite has a \`system_prompt\` and \`capabilities\`.`;
  return { rule: 'document/unknown-kind', severity: 'error', path: kind ? ['kind'] : [], message };
}

function check(
  text: string,
  parsed: ParsedDocument,
  kind: ManifestKind | undefined,
  lenient: boolean,
): Pick<RoleDocument, 'findings' | 'unlistedErrors' | 'read'> {
  const { value, faults } = parsed;
  if (faults.length > 0) return { findings: [], unlistedErrors: 0 };
  if (value === undefined || !kind) {
    return { findings: [unknownKind(value ?? null)], unlistedErrors: 0 };
  }
  const written = (path: Path): string => {
    const { root } = parsed;
    const { start, end } = root ? (entriesAlong(root, path).at(-1)?.node ?? root) : parsed.range;
    return text.slice(start, end);
  };
  const relaxed = lenient && kind.canBeLenient ? readLeniently(value, kind.schema) : undefined;
  const read = relaxed?.value ?? value;
  const errors = kind.validate(read);
  const slip = errors.length > 0 ? noBreakSpaceIn(text, parsed.range) : undefined;
  if (slip) {
    const { rule, message, start, end } = slip;
    const cause: Finding = { rule, message, severity: 'error', path: [], range: { start, end } };
    return { read, findings: [cause], unlistedErrors: 0 };
  }
  const listed = errors.slice(0, LIMITS.problemsPerDocument * 2);
  const findings = [
    ...(relaxed?.findings ?? []),
    ...schemaFindings(listed, { schema: kind.schema, value: read, written }),
    ...DOCUMENT_RULES.flatMap((rule) => rule(read, kind, value)),
  ];
  return { read, findings, unlistedErrors: errors.length - listed.length };
}

function toRoleDocument(
  file: string,
  text: string,
  parsed: ParsedDocument,
  index: number,
  lenient: boolean,
): RoleDocument {
  // A broken document keeps its name where possible, so that its children do not lose their parent.
  const readable = parsed.value ?? parsed.salvage;
  const kind = kindOf(readable);
  const written = (kind?.namePaths ?? []).flatMap((path) => {
    const name = textAt(readable, path);
    return name ? { name, path } : [];
  });
  const names = written.filter(({ name }, i) => written.findIndex((w) => w.name === name) === i);
  const checked = check(text, parsed, kind, lenient);
  return {
    id: documentId(file, index),
    file,
    index,
    parsed,
    kind,
    role: parsed.value,
    name: names[0]?.name ?? stemOf(file),
    names,
    aliases: aliasesIn(parsed.value),
    edition: kind?.edition?.(readable ?? null),
    references: kind && checked.read !== undefined ? kind.references(checked.read) : [],
    parts: kind?.parts?.(checked.read ?? readable ?? null) ?? [],
    identity: kind?.hasLineage ? textAt(readable, IDENTITY_NAME_PATH) : undefined,
    command: textAt(parsed.value, COMMAND_PATH),
    faultFixes: parsed.faults
      .slice(0, MOST_FAULT_FIXES)
      .map((fault) => syntaxFix(text, parsed, fault)),
    ...checked,
  };
}

/** A file always has a document, so that an empty one can still be opened and reported. */
export function readManifests(
  file: string,
  text: string,
  most: number,
  lenient: boolean = false,
): RoleDocument[] {
  const parsed = parseFile(text, syntaxOf(file), most).map((document) =>
    withinToolListLimit(document),
  );
  if (parsed.length === 0) parsed.push({ range: { start: 0, end: text.length }, faults: [] });
  return parsed.map((document, index) => toRoleDocument(file, text, document, index, lenient));
}
