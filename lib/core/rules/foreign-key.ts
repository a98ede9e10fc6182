import { BORROWINGS } from '../clients/clients';
import { clientById, FORMATS } from '../clients/formats';
import type { Finding } from '../document/problem';
import { valueAt, type ValueMap } from '../document/value';
import { quote } from '../document/wording';
import type { ClientFormat, Context } from '../formats/format';
import { childSchema } from '../schema/schema-at';

/** People write these in any file, for themselves, and expect no client to act on them. */
const HARMLESS = ['name', 'description', 'color', 'icon', 'kind', 'display_name', 'argument-hint'];

function knows({ schema }: ClientFormat, key: string): boolean {
  return childSchema(schema, key) !== undefined;
}

/** The own key that does what another client's does, where both have the same role. */
function counterpart(format: ClientFormat, other: ClientFormat, key: string): string | undefined {
  const plain = (name: string): string => name.replace(/[-_]/g, '').toLowerCase();
  const [ownPatterns] = format.sources?.filePatterns ?? [];
  if (other.sources?.filePatterns?.[0] === key && ownPatterns !== undefined)
    return String(ownPatterns);
  return Object.keys(format.schema.properties ?? {}).find((own) => plain(own) === plain(key));
}

/** A key of a header that only another client's files of this kind have. */
export function foreignKeys(
  format: ClientFormat,
  fields: ValueMap,
  { source, claim }: Context,
): Finding[] {
  const isShared =
    clientById(format.client)?.isConvention === true || format.fileName !== undefined;
  if (source.shape !== 'markdown' || !claim || isShared || format.isText) return [];
  const alike = FORMATS.filter(
    (other) => other.item === format.item && other.client !== format.client,
  );
  // Several clients read one folder of skills, and each takes its own keys.
  const readers =
    format.item === 'skill' ? BORROWINGS.filter((borrowing) => borrowing.format === format) : [];

  // A rule that has both clients' keys is evidently kept for both.
  const isForBoth =
    format.item === 'instructions' &&
    valueAt(fields, format.sources?.filePatterns ?? ['']) !== undefined;

  return Object.keys(fields).flatMap((key): Finding[] => {
    const owners =
      knows(format, key) || HARMLESS.includes(key)
        ? []
        : alike.filter((other) => knows(other, key));
    const [owner] = owners;
    if (!owner || readers.some(({ reader }) => owners.some(({ client }) => client === reader.id)))
      return [];
    const meant = counterpart(format, owner, key);
    const isFree = meant !== undefined && !(meant in fields);
    const operations = [{ type: 'rename', path: [key], key: meant ?? key } as const];
    return [
      {
        rule: 'key/foreign',
        severity: isForBoth ? 'info' : 'warning',
        path: [key],
        onKey: true,
        message: `${quote(key)} is a key of ${owner.label}’s, and has no effect in ${format.label}.${isFree ? ` Its own is ${quote(meant)}.` : ''}`,
        fix: isFree ? { kind: 'edit', title: `Change to ${meant}`, operations } : undefined,
      },
    ];
  });
}
