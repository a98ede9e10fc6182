import { applyOperations } from '../document/edit/edit-document';
import { extensionOf, safePath } from '../document/file-path';
import { LIMITS } from '../document/limits';
import { LineIndex } from '../document/line-index';
import { manifestText } from '../document/manifest-text';
import { syntaxOf } from '../document/parse';
import { isError } from '../document/problem';
import { documentText } from '../document/slice';
import { isMap } from '../document/value';
import { quote } from '../document/wording';
import { asOssa } from '../formats/as-ossa';
import { spriteNotes } from '../formats/iris/to-ossa';
import { isSprite } from '../kinds/kind';
import { isManifestPath, KINDS } from '../kinds/kinds';
import { locateProblems } from '../language/locate';
import { readManifests } from '../language/read-manifests';
import type { RoleDocument } from '../language/role-document';
import { unused, type Reading } from './types';

/** A path for text that came without one, or under an ending that hides its syntax. */
export function manifestPath(path: string, text: string): string {
  if (isManifestPath(path)) return path;
  const stem = path.slice(0, path.length - extensionOf(path).length);
  return `${stem}.role.${/^\s*[{[]/.test(text) ? 'json' : 'yaml'}`;
}

function formatOf([first]: readonly RoleDocument[]): string {
  return KINDS[first?.kind?.model ?? 'ossa'].standard;
}

/** For the designer: the file as it is, faults and all, since that is where they get fixed. */
export function readManifestsAsTheyAre(
  file: string,
  path: string,
  text: string,
  notes: string[],
): Reading {
  const documents = readManifests(safePath(path), text, LIMITS.workspaceDocuments + 1);
  const format = formatOf(documents);
  const manifest = { text, path: isManifestPath(file) ? safePath(path) : undefined };
  return { file, format, status: 'imported', notes, manifests: [manifest] };
}

function asOssaYaml(document: RoleDocument, text: string): string {
  const { file, kind, parsed } = document;
  if (!kind?.hasLineage && isMap(parsed.value)) return manifestText(asOssa(parsed.value, kind));
  const syntax = syntaxOf(file);
  return syntax === 'json' && parsed.value !== undefined
    ? manifestText(parsed.value)
    : documentText(text, syntax, parsed);
}

/** For the command line: one valid OSSA role in YAML for each document, fixed where that is safe. */
export function readManifestsAsOssa(
  file: string,
  path: string,
  text: string,
  repairs: string[],
): Reading {
  const documents = readManifests(path, text, Infinity);
  const format = formatOf(documents);
  const notes = [...repairs];
  const manifests = [];
  const remarks: string[] = [];

  for (const document of documents) {
    const { kind, name, parsed } = document;
    if (kind?.isRole === false) {
      remarks.push(
        `${quote(name)} is a ${kind.noun}, not a role. The other commands read it as it is.`,
      );
      continue;
    }
    const isWholeSprite = document.parts.some(isSprite);
    if (isWholeSprite) remarks.push(...spriteNotes(parsed.value ?? null));
    const problems = locateProblems(document, document.findings, new LineIndex(text)).filter(
      isError,
    );
    const converted = asOssaYaml(document, text);
    const findings = readManifests('role.yaml', converted, 1)[0]?.findings.filter(isError) ?? [];
    const operations = findings.flatMap(({ fix }) => (fix?.kind === 'edit' ? fix.operations : []));
    if (document.parsed.value === undefined || operations.length < findings.length) {
      const {
        line = 1,
        column = 1,
        message = findings[0]?.message,
      } = problems.find(({ fix }) => !fix) ?? problems[0] ?? {};
      return unused(file, 'failed', `Line ${line}, column ${column}: ${message}`, format);
    }
    for (const { line, message, fix } of problems) {
      const fault = message.slice(0, message.indexOf('. ') + 1);
      const leftAlone = isWholeSprite
        ? 'A role needs no valid sprite, and carries what there is.'
        : 'The OSSA role does without it.';
      notes.push(
        `Line ${line}: ${fault} ${fix && !isWholeSprite ? `Fixed: ${fix.title}.` : leftAlone}`,
      );
    }
    manifests.push({ text: applyOperations({ text: converted, syntax: 'yaml' }, operations) });
  }
  if (manifests.length === 0) return unused(file, 'skipped', remarks.join(' '), format);
  const status = notes.length > 0 ? 'repaired' : 'imported';
  return { file, format, status, notes: [...notes, ...remarks], manifests };
}
