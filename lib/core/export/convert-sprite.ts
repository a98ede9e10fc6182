import { folderOf, safeName, UniqueNames } from '../document/file-path';
import { manifestText } from '../document/manifest-text';
import { formatPath, isMap, textAt, withValue } from '../document/value';
import { irisTarget } from '../formats/iris/export';
import { spriteNotes, spriteToOssa } from '../formats/iris/to-ossa';
import { isSprite } from '../kinds/kind';
import type { Analysis } from '../language/analysis';
import { manifestFolder } from '../language/manifest-folder';
import type { RoleDocument } from '../language/role-document';
import { explainBlocker, type ExportedFile } from './export-manifests';
import { exportToTargets } from './export-targets';
import type { ReportRow } from './report';

/** A new document to stand beside the one that it was made from. */
export interface Conversion extends ExportedFile {
  report: ReportRow[];
  notes: string[];
}

const NEW_PLACES = new Map([
  ['system_prompt', 'As `spec.role`.'],
  ['name', 'As `extensions.iris.name`, and in lowercase as the role’s name.'],
]);

function toRole(analysis: Analysis, { name, parsed, read }: RoleDocument): Conversion {
  // Lenient reading leaves fields out, which a conversion must still carry.
  const sprite = { ...(isMap(parsed.value) && parsed.value), ...(isMap(read) && read) };
  const converted = spriteToOssa(sprite);
  const taken = new UniqueNames(
    analysis.roles().flatMap((other) => (other.kind?.hasCapitalNames ? [] : other.name)),
  );
  const roleName = taken.claim(textAt(converted, ['metadata', 'name']) ?? '');
  const report = Object.keys(sprite).map((key): ReportRow => {
    const isVersion = key === 'version' && textAt(converted, ['metadata', 'version']) !== undefined;
    const detail =
      NEW_PLACES.get(key) ?? (isVersion ? 'As `metadata.version`.' : 'Under `extensions.iris`.');
    return { role: name, target: 'ossa', field: formatPath([key]), status: 'kept', detail };
  });
  const text = manifestText(withValue(converted, ['metadata', 'name'], roleName));
  return { path: `${roleName}.role.yaml`, text, report, notes: spriteNotes(sprite) };
}

function toSprite(analysis: Analysis, role: RoleDocument): Conversion {
  const { pieces, report, refused } = exportToTargets(analysis, [role], [irisTarget]);
  const [piece] = pieces;
  if (piece?.kind !== 'file')
    throw new Error(refused[0]?.reason ?? 'An abstract role is not exported itself.');
  return { path: piece.path, text: piece.text, report, notes: [] };
}

/** Makes a role of a sprite, or a sprite of a role. Throws if the document has errors. */
export function convertSprite(analysis: Analysis, id: string): Conversion {
  const document = analysis.document(id);
  if (!document?.kind?.isRole) throw new Error('Only a role or a sprite can be converted.');
  const [blocker] = analysis.blockers(document);
  if (blocker) throw new Error(explainBlocker(blocker));
  const conversion = (document.parts.some(isSprite) ? toRole : toSprite)(analysis, document);
  const paths = new UniqueNames(analysis.roles().map(({ file }) => file));
  return {
    ...conversion,
    path: paths.claimPath(
      (document.native ? manifestFolder(analysis) : folderOf(document.file)) +
        safeName(conversion.path),
    ),
  };
}
