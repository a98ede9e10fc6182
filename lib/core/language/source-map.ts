// Between the fields of a role and those of the client's file that it was read from.

import type { Operation } from '../document/edit/operation';
import type { Finding, Fix } from '../document/problem';
import { sameValue, startsWithPath, textAt, valueAt, type Path } from '../document/value';
import { FIELD } from '../formats/exporting/fields';
import { tryEditing } from '../formats/try-editing';
import { ALLOWED, DENIED } from '../resolve/fields';
import type { RoleDocument } from './role-document';

/** What the map needs of a document. */
type Mapped = Pick<RoleDocument, 'native' | 'parsed' | 'role'>;

/** Where a field of the document's role is written. Empty if nowhere in particular. */
export function sourcePathOf(document: Mapped, path: Path): Path {
  const format = document.native?.format;
  if (!format) return path;

  const list = [ALLOWED, DENIED].find((field) => startsWithPath(path, field.path));
  if (list) {
    const [fields, tool] = [document.parsed.value ?? null, textAt(document.role, path)];
    return format.tools?.placeOf(fields, tool, list === DENIED ? 'deny' : 'allow') ?? [];
  }

  const { promptPath, sources = {} } = format;
  const fields: [Path, Path | undefined][] = [
    [['extensions', format.extension], []],
    [FIELD.name, format.namePaths[0]],
    [FIELD.description, format.descriptionPath],
    [FIELD.role, promptPath],
    [FIELD.preamble, sources.preamble ?? promptPath],
    [FIELD.skills, sources.skills],
    [FIELD.filePatterns, sources.filePatterns],
  ];
  const [field, place] = fields.find(([start]) => startsWithPath(path, start)) ?? [];
  if (field && place) return [...place, ...path.slice(field.length)];

  if (startsWithPath(path, FIELD.servers)) return sources.servers ?? [];
  return startsWithPath(path, ['spec', 'hooks']) ? ['hooks'] : [];
}

/** An edit of the role as one of the file, where the file spells that field as the role does. */
export function sourceOperation(document: Mapped, operation: Operation): Operation | undefined {
  const format = document.native?.format;
  if (!format) return operation;

  const isEntry = [ALLOWED, DENIED].some(
    ({ path }) => operation.path.length > path.length && startsWithPath(operation.path, path),
  );
  const isSetting = startsWithPath(operation.path, ['extensions', format.extension]);
  if (!isSetting && !(isEntry && format.tools?.isCanonical)) return undefined;

  const path = sourcePathOf(document, operation.path);
  const isAlike = sameValue(
    valueAt(document.parsed.value, path),
    valueAt(document.role, operation.path),
  );
  if (!isAlike) return undefined;
  return operation.type === 'remove' ? { type: 'remove', path } : { ...operation, path };
}

function sourceFix(document: Mapped, fix: Fix | undefined): Fix | undefined {
  if (fix?.kind !== 'edit') return undefined;
  const { native, parsed } = document;
  if (fix.allows !== undefined && native) {
    const operations = tryEditing(native.format, parsed.value ?? null, [fix.allows], 'allow');
    return operations && { ...fix, operations };
  }
  if (fix.denies && native) {
    const operations = tryEditing(native.format, parsed.value ?? null, fix.denies, 'deny');
    return operations && { ...fix, operations };
  }
  const operations = fix.operations.flatMap(
    (operation) => sourceOperation(document, operation) ?? [],
  );
  return operations.length === fix.operations.length ? { ...fix, operations } : undefined;
}

/** A finding about the role, as one about the file. */
export function sourceFinding(document: Mapped, finding: Finding): Finding {
  if (!document.native) return finding;
  return {
    ...finding,
    path: sourcePathOf(document, finding.path),
    fix: sourceFix(document, finding.fix),
  };
}
