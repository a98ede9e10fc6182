import type { Claimed } from '../clients/formats';
import { stemOf } from '../document/file-path';
import { BODY } from '../document/markdown/body';
import type { ParsedDocument } from '../document/parse';
import type { Finding } from '../document/problem';
import type { Source } from '../document/source';
import type { Range } from '../document/text-edit';
import { entriesAlong, type Entry, type SyntaxNode } from '../document/tree';
import { valueAt, withValue, type Path, type Value, type ValueMap } from '../document/value';
import { draftManifest } from '../formats/draft-manifest';
import { UnreadableError, type ClientFormat, type Context } from '../formats/format';
import { toRoleName } from '../formats/role-name';
import { allowedAndDenied } from '../rules/allowed-and-denied';
import { clientFindings } from '../rules/client-loading';
import { ignoredInFile } from '../rules/ignored-restriction';
import { plainSecret, secretsInItem } from '../rules/plain-secret';
import { promptNeedsTool } from '../rules/prompt-needs-tool';
import { serverNotAllowed } from '../rules/server-not-allowed';
import { unknownTool } from '../rules/unknown-tool';
import { withLists } from '../schema/list-lines';
import { aliasesIn } from './agent-names';
import { documentId } from './document-id';
import type { Surroundings } from './file-texts';
import { generatedFrom } from './generated';
import { itemFields } from './item-fields';
import { readDraft } from './read-draft';
import type { Native, RoleDocument } from './role-document';
import { sourceFinding, sourcePathOf } from './source-map';
import { withinToolListLimit } from './tool-list-limit';
import { withOffers, withRejection } from './with-loading';

export interface ClientFile extends Omit<Context, 'base'> {
  format: ClientFormat;
  file: string;
  text: string;
  root: string;
  neighbours: Surroundings;
  /** The other clients' formats that find the same items there. */
  peers?: readonly Claimed[];
}

/** One item of a file as a document of its own. The tree is built only when someone asks for it. */
function parsedAt({ parsed }: Source, base: Path, value: Value): ParsedDocument {
  const entry = (): Entry | undefined => parsed.root && entriesAlong(parsed.root, base).at(-1);
  return {
    value,
    faults: [],
    get range(): Range {
      return base.length === 0 ? parsed.range : (entry() ?? parsed.range);
    },
    get root(): SyntaxNode | undefined {
      return base.length === 0 ? parsed.root : entry()?.node;
    },
  };
}

function blankDocument(
  clientFile: ClientFile,
  base: Path,
  index: number,
): RoleDocument & { native: Native } {
  const { format, file, text, root, source, claim, neighbours } = clientFile;
  const native = {
    format,
    root,
    context: { source, base, claim, neighbours },
    doubts: [],
    offers: [],
  };
  return {
    id: documentId(file, index),
    file,
    index,
    parsed: source.parsed,
    kind: format,
    native,
    generated: generatedFrom(native, text, neighbours),
    name: format.isRole ? stemOf(file) : source.path,
    names: [],
    aliases: [],
    // Namesakes in different projects or clients are different items.
    edition: JSON.stringify([format.client, format.item, root, claim?.project]),
    references: [],
    parts: [],
    findings: [],
    faultFixes: [],
    unlistedErrors: 0,
  };
}

function unreadable(clientFile: ClientFile, index: number, error: unknown): RoleDocument {
  if (!(error instanceof UnreadableError)) throw error;
  const { range } = clientFile.source.parsed;
  const fault = {
    start: 0,
    end: 1,
    rule: 'document/unknown-kind',
    message: error.message,
  } as const;
  return { ...blankDocument(clientFile, [], index), parsed: { range, faults: [fault] } };
}

function findingsOf(
  document: RoleDocument,
  { format, context }: Native,
  fields: ValueMap,
): Finding[] {
  const role = document.role ?? null;
  const ofRole = [
    ...(format.tools?.isCanonical ? unknownTool(role, format, role) : []),
    ...allowedAndDenied(role, format, role),
    ...(format.offersOwnServers ? [] : serverNotAllowed(role, format, role)),
    ...promptNeedsTool(role, format, role),
  ];
  const limits = format.item === 'agent' ? ignoredInFile(format, fields, role) : [];

  return [
    ...clientFindings(format, fields, context, limits),
    ...ofRole.map((finding) => sourceFinding(document, finding)),
    ...plainSecret(fields, format, fields),
  ];
}

function readRole(clientFile: ClientFile, base: Path, index: number): RoleDocument {
  const { format, source, peers = [] } = clientFile;
  const blank = blankDocument(clientFile, base, index);
  const { context } = blank.native;
  const { draft, doubts } = readDraft(format, valueAt(source.fields, base) as ValueMap, context);
  const roleName = toRoleName(draft.name, stemOf(source.path));
  const role = draftManifest(draft, format.extension, roleName);
  const fields = withLists(valueAt(source.parsed.value, base) ?? null, format.schema) as ValueMap;
  const name = draft.fullName ?? draft.name;
  const native = { ...blank.native, draft, doubts };
  const document: RoleDocument = {
    ...blank,
    native,
    role,
    read: fields,
    parsed: parsedAt(source, base, fields),
    name,
    names: [{ name, path: format.namePaths[0] }],
    aliases: [...new Set([draft.name, roleName, ...aliasesIn(role)])],
  };

  const parsed = withinToolListLimit(document.parsed, role, (path) => sourcePathOf(document, path));
  if (parsed.value === undefined) return { ...document, parsed, role: undefined };
  const findings = findingsOf(document, native, fields);
  return withOffers({ ...document, findings }, native, draft, peers);
}

/** A skill, a hook or any other item that gives no role. A client may load one whose header is broken. */
function readOther(clientFile: ClientFile, base: Path, index: number): RoleDocument {
  const { format, source, claim, peers = [] } = clientFile;
  const blank = blankDocument(clientFile, base, index);
  const { context } = blank.native;
  const fields = withLists(
    itemFields(source.parsed.value, base, format) ?? {},
    format.schema,
  ) as ValueMap;
  const draft = format.read(withValue(fields, [BODY], undefined) as ValueMap, context);
  const name = draft.fullName ?? draft.name;
  const named = { ...blank, name, names: [{ name, path: format.namePaths[0] }] };
  if (source.failure !== undefined) return withOffers(named, blank.native, draft, peers);

  const findings = [
    ...clientFindings(format, fields, context, []),
    // Private settings are the place for a secret.
    ...(claim?.isPrivate ? [] : secretsInItem(fields, format)),
  ];
  const document = { ...named, read: fields, parsed: parsedAt(source, base, fields), findings };
  return withOffers(document, blank.native, draft, peers);
}

/** The items of one format in a file, numbered from `first`. */
function readItems(clientFile: ClientFile, first: number, most: number): RoleDocument[] {
  const { format, claim } = clientFile;
  const read = format.isRole && !claim?.isPrivate ? readRole : readOther;
  try {
    const bases = format.entries?.({ ...clientFile, base: [] }) ?? [[]];
    return bases.slice(0, most - first).map((base, index) => read(clientFile, base, first + index));
  } catch (error) {
    return [unreadable(clientFile, first, error)];
  }
}

/** The items of a client's own file, in each format that claims it. One of its settings may well hold none. */
export function readClientFile(formats: readonly ClientFile[], most: number): RoleDocument[] {
  const [first] = formats;
  if (first?.source.failure !== undefined) {
    const isLoadable = !first.format.isRole && first.source.shape === 'markdown';
    return [isLoadable ? readOther(first, [], 0) : blankDocument(first, [], 0)];
  }
  const documents: RoleDocument[] = [];
  for (const clientFile of formats)
    documents.push(...readItems(clientFile, documents.length, most));
  return withRejection(documents);
}
