import { clientById } from '../../../clients/formats';
import { entriesAt, sameValue, textAt, valueAt, type Value } from '../../../document/value';
import { joinWords, quote, someNames } from '../../../document/wording';
import { eventOf } from '../../../formats/items/hooks';
import type { Analysis } from '../../../language/analysis';
import { projectGuards } from '../../../language/permissions/guards';
import { itemOf, type RoleDocument } from '../../../language/role-document';
import { loosensProject } from '../client-settings';
import { valueChanges, type FieldChange } from '../field-changes';
import { hookWidens, serverSettingWidens } from '../widening-fields';
import { contentOf } from './item-pairs';
import { promptChanges } from './prompt-changes';

/** An item, with what its workspace says of it. */
export interface ItemState {
  document: RoleDocument;
  content?: Value;
  clients: string[];
  /** The names of the items that run it. */
  runBy: string[];
}

export function itemStates(analysis: Analysis): (document: RoleDocument) => ItemState {
  const runs = analysis
    .documents()
    .flatMap((runner) =>
      analysis
        .factsOf(runner)
        .dependencies.flatMap(({ type, wants, to }) =>
          type === 'runs' && wants === 'file' && to ? { to, name: runner.name } : [],
        ),
    );
  return (document) => ({
    document,
    content: contentOf(document),
    clients: analysis.loadedBy(document),
    runBy: runs.filter(({ to }) => to === document.id).map(({ name }) => name),
  });
}

function whole(
  type: FieldChange['type'],
  detail: string,
  widened: boolean,
  values?: Pick<FieldChange, 'before' | 'after'>,
): FieldChange {
  return { path: [], type, widened, detail, ...values, ...(values && { abridged: true }) };
}

const HARMLESS_HOOK_KEYS = ['statusMessage', 'name', 'description'];

function settingWidens(
  document: RoleDocument,
  later: Value | undefined,
  { path, before, after }: Omit<FieldChange, 'widened'>,
): boolean {
  const [item, key] = [itemOf(document), String(path[0])];
  const client = clientById(document.native?.format.client);
  if (item === 'hook') return !HARMLESS_HOOK_KEYS.includes(key);
  if (item === 'server')
    return (
      !document.native?.draft?.isDisabled &&
      (serverSettingWidens(key, before, after) ||
        (key !== 'alwaysAllow' &&
          /tools$/i.test(key) &&
          !/^(dis|ex)/.test(key) &&
          valueAt(later, [key]) === undefined))
    );
  if (item === 'settings')
    return client !== undefined && loosensProject(client, path, before, after);
  // A marketplace's plugin from elsewhere cannot be looked into.
  const source = valueAt(after, ['source']);
  return (
    key === 'plugins' &&
    entriesAt(source, []).length > 0 &&
    textAt(source, ['source']) !== 'local' &&
    !sameValue(source, valueAt(before, ['source']))
  );
}

/** A script or a plugin's code can do anything. Rules in text are judged by the calls that they decide. */
function textChanges(before: ItemState | undefined, after: ItemState): FieldChange[] {
  const { document, content, runBy } = after;
  if (before?.content === content) return [];
  const isRun = runBy.length > 0 || itemOf(document) === 'plugin';
  const runners = runBy.length > 0 ? ` It is run by ${someNames([...new Set(runBy)], 3)}.` : '';
  const detail = `${before ? 'Its text changes' : 'It is new'}.${runners}`;
  return [
    whole(before ? 'changed' : 'added', detail, isRun, { before: before?.content, after: content }),
  ];
}

function contentChanges(before: ItemState | undefined, after: ItemState): FieldChange[] {
  const { document, content } = after;
  const item = itemOf(document);
  if (document.native?.format.isText) return textChanges(before, after);
  if (content === undefined)
    return [whole('changed', 'It cannot be read, so what it allows is unknown.', true)];
  if (item === 'skill' || item === 'command' || item === 'instructions')
    return promptChanges(before?.content, content);
  if (!before && (item === 'hook' || item === 'server'))
    return [
      whole('added', `A new ${item}.`, !document.native?.draft?.isDisabled, { after: content }),
    ];
  return valueChanges(before?.content, content).map((change) => ({
    ...change,
    widened: settingWidens(document, content, change),
  }));
}

/** What goes with an item that is removed, or that a client no longer loads. */
function losses({ document, content, runBy }: ItemState): FieldChange[] {
  const { native } = document;
  const item = itemOf(document);
  if (item === 'settings' && !native?.format.isText)
    return valueChanges(content, {}).map((change) => ({
      ...change,
      widened: settingWidens(document, {}, change),
    }));
  const guards =
    item === 'hook'
      ? hookWidens(eventOf(native?.context.base ?? []), undefined)
      : projectGuards(document).length > 0 && runBy.length === 0;
  return guards
    ? [whole('removed', 'It could stop a call, and no longer does.', true, { before: content })]
    : [];
}

function labelsOf(clients: readonly string[]): string {
  return joinWords(clients.map((client) => clientById(client)?.label ?? client));
}

/** What differs between two states of an item that is no role. Either may be absent. */
export function itemChanges(
  before: ItemState | undefined,
  after: ItemState | undefined,
): FieldChange[] {
  const isWidening = ({ widened }: FieldChange): boolean => widened;
  const noun = (after ?? before)?.document.native?.format.noun ?? 'item';
  if (!after)
    return [
      whole('removed', `The ${noun} is removed.`, false),
      ...(before?.clients.length ? losses(before).filter(isWidening) : []),
    ];

  const isIdle =
    after.clients.length === 0 && after.runBy.length === 0 && after.content !== undefined;
  const changes = contentChanges(before, after).map((change) =>
    isIdle ? { ...change, widened: false } : change,
  );
  if (!before) {
    const widenings = changes.filter(isWidening);
    return widenings.length > 0 ? widenings : [whole('added', `The ${noun} is new.`, false)];
  }

  const lost = before.clients.filter((client) => !after.clients.includes(client));
  const gained = after.clients.filter((client) => !before.clients.includes(client));
  return [
    ...(before.document.name === after.document.name || itemOf(after.document) === 'hook'
      ? []
      : [whole('changed', `It was called ${quote(before.document.name)}.`, false)]),
    ...(lost.length > 0
      ? [
          whole(
            'changed',
            `It is no longer loaded by ${labelsOf(lost)}.`,
            losses(before).some(isWidening),
          ),
        ]
      : []),
    ...(gained.length > 0
      ? [
          whole(
            'changed',
            `It is now loaded by ${labelsOf(gained)}.`,
            contentChanges(undefined, after).some(isWidening),
          ),
        ]
      : []),
    ...changes,
  ];
}
