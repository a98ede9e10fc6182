import { UniqueNames } from '../document/file-path';
import { serialize } from '../document/serialize';
import { quote } from '../document/wording';
import type { Piece } from '../formats/exporting/output';
import type { Target } from '../formats/exporting/target';
import { toRoleName } from '../formats/role-name';
import type { DocumentKind } from '../kinds/kind';
import type { RoleDocument } from '../language/role-document';

interface Carried {
  pieces: (Piece & { role: string; target: string; source: string })[];
  instructions: string[];
}

/** A council, a chain or a roster goes as it is to the targets of its own format, and to no other. */
export function carry(
  { name, file, read = null }: RoleDocument,
  { model, noun, holdsRoster }: DocumentKind,
  targets: readonly Target[],
  result: Carried,
): void {
  for (const target of targets) {
    if (!target.carries?.includes(model)) {
      if (!holdsRoster)
        result.instructions.push(
          `${quote(name)} is a ${noun}, and was left out: ${target.label} has none.`,
        );
      continue;
    }
    const { syntax = 'yaml' } = target;
    const paths = new UniqueNames(result.pieces.map(({ path }) => path));
    const path = paths.claim(toRoleName(name), `.${noun}.${syntax}`);
    result.pieces.push({
      kind: 'file',
      path,
      text: serialize(read, syntax),
      role: name,
      target: target.id,
      source: file,
    });
  }
}
