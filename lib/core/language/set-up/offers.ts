import { BORROWINGS, type Borrowing } from '../../clients/clients';
import { clientById, type Claimed } from '../../clients/formats';
import { folderOf } from '../../document/file-path';
import type { Finding } from '../../document/problem';
import { isMap, valueAt } from '../../document/value';
import { joinWords } from '../../document/wording';
import {
  NOT_LOADED,
  notLoaded,
  UnreadableError,
  type ClientFormat,
  type Context,
} from '../../formats/format';
import type { Found, Taken, When } from '../../formats/loading';

/** One client's loading of an item. */
export interface Loading {
  client: string;
  /** What that client calls it. */
  name: string;
  when: When;
  /** The one program of the client's that loads it, where its command line does not. */
  onlyIn?: string;
}

/** What a client would make of an item if no other stood in its way. */
export interface Offer extends Loading, Omit<Taken, 'name' | 'when' | 'rank'> {
  rank: number;
  /** The format that the client finds it as. */
  format: ClientFormat;
  followsImports: boolean;
}

/** The folder that a file of instructions applies to. One in its client's own folder stands for the project. */
export function scopeOf(format: ClientFormat, path: string): string {
  const folder = folderOf(path);
  const client = clientById(format.client);
  const own = client?.isConvention
    ? undefined
    : client?.folders?.find((name) => `/${folder}`.endsWith(`/${name}/`));
  return own === undefined ? folder : folder.slice(0, -own.length - 1);
}

function usualTime({ format, source, draft }: Found): When {
  if (format.item === 'agent' || format.item === 'skill') return 'listed';
  if (format.item !== 'instructions') return format.item === 'command' ? 'use' : 'start';
  if (format.fileName !== undefined) return scopeOf(format, source.path) === '' ? 'start' : 'files';
  const patterns = draft.filePatterns ?? [];
  if (draft.type === 'always-rule' || patterns.some((pattern) => /^\*\*(\/\*)?$/.test(pattern)))
    return 'start';
  return patterns.length > 0 ? 'files' : 'use';
}

function offerOf(client: string, found: Found, borrowing?: Borrowing): Offer[] {
  const { format, source, draft } = found;
  const take = clientById(client)?.takes?.[format.item];
  const taken = take ? take(found) : {};
  if (!taken) return [];
  return [
    {
      slot: format.fileName === undefined ? undefined : scopeOf(format, source.path),
      ...taken,
      client,
      format,
      name: taken.name ?? draft.fullName ?? draft.name,
      when: taken.when ?? usualTime(found),
      rank: (taken.rank ?? 0) + (borrowing?.rank ?? 0),
      onlyIn: format.onlyIn,
      followsImports: borrowing ? borrowing.imports === true : !clientById(client)?.isConvention,
    },
  ];
}

/** The item's own client, and those that read its folder too. */
export function offersFor(found: Found): Offer[] {
  const { format, source, claim } = found;
  if (format.client === '') return [];
  const hasOwn = format.isRole || !clientById(format.client)?.isConvention;
  const isInOwnFolder =
    format.fileName !== undefined && scopeOf(format, source.path) !== folderOf(source.path);
  const isBorrowed = claim !== undefined && claim.plugin === undefined && !isInOwnFolder;
  return [
    ...(hasOwn ? offerOf(format.client, found) : []),
    ...BORROWINGS.flatMap((borrowing) =>
      isBorrowed && borrowing.format === format
        ? offerOf(borrowing.reader.id, found, borrowing)
        : [],
    ),
  ];
}

/** The same where another format finds the item too: in a plugin for several clients, or through a link. */
export function offersAs({ format, claim }: Claimed, context: Context): Offer[] {
  const own = { ...context, claim };
  const fields = valueAt(context.source.fields, context.base);
  try {
    return offersFor({ ...own, format, draft: format.read(isMap(fields) ? fields : {}, own) });
  } catch (error) {
    if (error instanceof UnreadableError) return [];
    throw error;
  }
}

/** Why its own client does not load an item or, where it has none, why some clients do not. */
export function refusalFindings(
  { client, label }: ClientFormat,
  offers: readonly Offer[],
): Finding[] {
  const own = offers.find((offer) => offer.client === client);
  if (own?.refusal !== undefined)
    return [
      { ...notLoaded(label, [], own.refusal), severity: own.mayBeForAnother ? 'warning' : 'error' },
    ];
  if (own || !clientById(client)?.isConvention) return [];

  const refused = offers.filter((offer) => clientById(offer.client)?.evidence === 'ran');
  const reason = refused.find(({ refusal }) => refusal !== undefined)?.refusal;
  if (reason === undefined) return [];
  const labels = refused.flatMap(
    (offer) => (offer.refusal === reason && clientById(offer.client)?.label) || [],
  );
  const message = `This is not loaded by ${joinWords(labels, 'or')}: ${reason}`;
  return [{ rule: NOT_LOADED, severity: 'warning', path: [], message }];
}
