import { safeName, safePath, UniqueNames } from '../document/file-path';
import { syntaxOf, type Syntax } from '../document/parse';
import type { Problem } from '../document/problem';
import { serialize } from '../document/serialize';
import { documentText } from '../document/slice';
import { quote } from '../document/wording';
import { KINDS } from '../kinds/kinds';
import type { Analysis } from '../language/analysis';
import { roleNameOf, type RoleDocument } from '../language/role-document';

export interface ManifestOptions {
  syntax: Syntax;
  /** Merge each role's ancestors into it, instead of keeping the text as written. */
  flatten: boolean;
}

export interface ExportedFile {
  path: string;
  text: string;
}

export interface Refusal {
  role: string;
  reason: string;
}

export interface ExportedManifests {
  files: ExportedFile[];
  refused: Refusal[];
}

export function explainBlocker({ file, line, message }: Problem): string {
  return `${quote(file)}, line ${line}: ${message}`;
}

/** The role's text, or the problem that stands in the way. */
function render(
  analysis: Analysis,
  document: RoleDocument,
  options: ManifestOptions,
): string | Problem {
  const { file, parsed, native, role } = document;
  const { syntax, flatten } = options;
  // Text can leave as it is even when broken, but not inside a JSON list that it would break too.
  if (
    !flatten &&
    !native &&
    syntax === syntaxOf(file) &&
    (syntax === 'yaml' || parsed.value !== undefined)
  ) {
    return documentText(analysis.text(file), syntax, parsed);
  }
  const value = flatten ? analysis.effective(document)?.manifest : role;
  const [blocker] = flatten || value === undefined ? analysis.blockers(document) : [];
  return blocker ?? serialize(value ?? null, syntax);
}

export function exportManifests(
  analysis: Analysis,
  documents: readonly RoleDocument[],
  options: ManifestOptions,
): ExportedManifests {
  const result: ExportedManifests = { files: [], refused: [] };
  const paths = new UniqueNames();
  const chosen = new Set(documents);

  for (const document of documents) {
    const { file, index, kind, native } = document;
    const [name, { noun }] = [roleNameOf(document), KINDS[kind?.model ?? 'ossa']];
    const untouched = !options.flatten && !native && options.syntax === syntaxOf(file);
    if (untouched && analysis.documentsOf(file).every((sibling) => chosen.has(sibling))) {
      if (index === 0)
        result.files.push({ path: paths.claimPath(safePath(file)), text: analysis.text(file) });
      continue;
    }
    const text = render(analysis, document, options);
    if (typeof text !== 'string') result.refused.push({ role: name, reason: explainBlocker(text) });
    else
      result.files.push({ path: paths.claim(safeName(name), `.${noun}.${options.syntax}`), text });
  }
  return result;
}
