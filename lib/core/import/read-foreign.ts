import { stemOf } from '../document/file-path';
import { manifestText, quickText } from '../document/manifest-text';
import { isError } from '../document/problem';
import type { Value } from '../document/value';
import { quote } from '../document/wording';
import type { Draft } from '../formats/draft';
import { draftManifest } from '../formats/draft-manifest';
import { UnreadableError, type Format } from '../formats/format';
import { FORMATS } from '../formats/formats';
import { EARLIER_VALUE } from '../formats/frontmatter/read-header';
import { toRoleName } from '../formats/role-name';
import type { Source } from '../formats/source';
import { readDocuments } from '../language/role-document';
import { sameLimits, strictest } from '../tools/algebra';
import { doubtsAbout } from './doubts';
import { formatAt } from './known-places';
import { manifestPath } from './read-manifests';
import { unused, type Incoming, type Reading } from './types';

/** A file that is known by its content alone may be another tool's, with limits of that tool's. */
function withRivalLimits(draft: Draft, format: Format, source: Source): Draft {
  if (source.shape !== 'markdown' || formatAt(source.path)) return draft;
  return FORMATS.filter((rival) => rival !== format && rival.recognises(source)).reduce(
    (current, rival) => {
      const { allowed, denied } = rival.read(source, source.fields)[0]?.tools ?? {};
      const tools = strictest(current.tools, { allowed: current.tools.allowed ?? allowed, denied });
      if (sameLimits(tools, current.tools)) return current;
      const note = `It was read as a ${format.label} file, but could be ${rival.label}’s. The limits of both apply, which grants less.`;
      const doubts = [...(current.doubts ?? []), note];
      return { ...current, tools, notes: [...current.notes, note], doubts };
    },
    draft,
  );
}

/** Where a header can be read in several ways, a role gets only what every reading grants. */
function cautiousDrafts(format: Format, source: Source): Draft[] {
  const rivals = source.alternatives.flatMap((fields) => format.read(source, fields));
  return format.read(source, source.fields).map((draft) => {
    const tools = rivals.reduce((limits, rival) => strictest(limits, rival.tools), draft.tools);
    return withRivalLimits({ ...draft, tools }, format, source);
  });
}

function toManifest(
  draft: Draft,
  format: Format,
  source: Source,
  textOf: (manifest: Value) => string,
  notes: string[],
): Incoming & { name: string } {
  const name = toRoleName(draft.name, stemOf(source.path));
  if (name !== draft.name)
    notes.push(`${quote(draft.name)} is called ${quote(name)} here. The original name is kept.`);
  const text = textOf(draftManifest(draft, format.id, name));

  const documents = readDocuments(manifestPath('role', text), text, 1);
  const [document] = documents;
  const fault = document?.parsed.faults[0] ?? document?.findings.find(isError);
  if (fault) throw new UnreadableError(`It does not make a valid role. ${fault.message}`);
  notes.push(
    ...draft.notes,
    ...(document?.findings ?? [])
      .filter(({ severity }) => severity !== 'info')
      .map(({ message }) => message),
  );
  return { name, text, documents };
}

function commentNotes({ comments, shape }: Source): string[] {
  const first = comments.find((comment) => !comment.startsWith(EARLIER_VALUE));
  if (first === undefined || shape !== 'markdown') return [];
  return [
    `YAML reads the header’s text after a \`#\` as a comment, as in ${quote(first)}. Comments are kept at the top of the role.`,
  ];
}

/** Turns another tool's file into manifests. `repairs` are those made in decoding it. */
export function readForeign(
  file: string,
  format: Format,
  source: Source,
  repairs: string[],
  unseen: boolean = false,
): Reading {
  if (source.failure) return unused(file, 'failed', source.failure, format.id);
  try {
    const notes = commentNotes(source);
    const drafts = cautiousDrafts(format, source);
    const mended = [...repairs, ...source.repairs];
    const manifests = drafts.map((draft, index): Incoming => {
      const comments = index === 0 ? source.comments : [];
      const textOf = unseen ? quickText : (value: Value): string => manifestText(value, comments);
      const { name, ...manifest } = toManifest(draft, format, source, textOf, notes);
      const doubts = doubtsAbout(draft, format, source, mended);
      const { projectServers } = draft;
      return { ...manifest, source: { file, format: format.id, name, doubts, projectServers } };
    });
    if (manifests.length === 0)
      return unused(file, 'skipped', `It defines no ${format.label} agent.`, format.id);
    if (source.shape === 'markdown' && !source.hasHeader && drafts[0]?.type === 'agent') {
      mended.push('It has no header, so it is named after its file and has no tool limit.');
    }
    const status = mended.length > 0 ? 'repaired' : 'imported';
    return {
      file,
      format: format.id,
      status,
      notes: [...new Set([...mended, ...notes])],
      manifests,
    };
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    return unused(file, 'failed', error.message, format.id);
  }
}
