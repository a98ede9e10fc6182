import type { Configuration } from '@/schemas/generated/configuration';
import { DECIDING_CLIENTS } from '../clients/formats';
import { EditError } from '../document/edit/edit-document';
import type { Finding } from '../document/problem';
import { serialize } from '../document/serialize';
import { readSource } from '../document/source';
import { listAt, sameValue, textAt, valueAt, type Value } from '../document/value';
import { joinWords, quote } from '../document/wording';
import { compact } from '../formats/draft-manifest';
import { CONFIGURATION_FILE } from '../formats/configuration-name';
import { applyToItem } from '../language/edit-item';
import { ABILITIES, ABILITY_IDS, type AbilityId } from '../permissions/access';
import { parseCall } from '../permissions/call';
import { isKnownTool } from '../tools/tool-name';

export const EXPECTATION_KINDS = ['never', 'never_unasked', 'can'] as const;

/** One thing that must stay true. An entry of `expect` with lists in it gives several. */
export interface Expectation {
  /** A pattern of names. Left out, every agent and the main agent. */
  agents?: string;
  client?: string;
  kind: (typeof EXPECTATION_KINDS)[number];
  /** An ability, or an entry such as `Bash(git push *)`. */
  what: string;
  /** The entry's place in `expect`. */
  index: number;
}

export function expectationsOf(entries: Configuration['expect'] = []): Expectation[] {
  return entries.flatMap((entry, index) =>
    [entry.agents]
      .flat()
      .flatMap((agents) =>
        EXPECTATION_KINDS.flatMap((kind) =>
          [entry[kind] ?? []]
            .flat()
            .map((what) => ({ agents, client: entry.client, kind, what, index })),
        ),
      ),
  );
}

/** A task, and the agent or skill that is to be picked for it. */
export interface TaskExpectation extends Pick<Expectation, 'client' | 'index'> {
  task: string;
  agent: string;
}

export function tasksOf(entries: Configuration['expect'] = []): TaskExpectation[] {
  return entries.flatMap(({ task, agent, client }, index) =>
    task === undefined || agent === undefined ? [] : { task, agent, client, index },
  );
}

/** Completes "It is expected that …". */
export function taskText({ task, agent }: Pick<TaskExpectation, 'task' | 'agent'>): string {
  return `${quote(agent)} is picked for ${quote(task)}`;
}

export function abilityNamed(what: string): AbilityId | undefined {
  return ABILITY_IDS.find((id) => id === what);
}

/** Completes "It is expected that …". */
export function expectationText({ agents, kind, what }: Omit<Expectation, 'index'>): string {
  const ability = abilityNamed(what);
  const deed = ability ? ABILITIES[ability].label : `use ${quote(what)}`;
  if (kind === 'can') return `${agents === undefined ? 'every agent' : quote(agents)} can ${deed}`;
  const subject = agents === undefined ? 'no agent can' : `${quote(agents)} cannot`;
  return `${subject} ${deed}${kind === 'never' ? '' : ' unasked'}`;
}

export type Fault = Pick<Finding, 'path' | 'onKey' | 'message'>;

function whatFault(what: string): string | undefined {
  if (abilityNamed(what)) return undefined;
  const call = parseCall(what);
  const usual = `Write ${joinWords(ABILITY_IDS.map(quote), 'or')}, or a call such as \`Bash(git push *)\`.`;
  return call && isKnownTool(call.tool)
    ? undefined
    : `${quote(what)} is nothing that an agent does. ${usual}`;
}

function entryFault(entry: Value, expectsCalls: boolean): string | undefined {
  const has = (key: string): boolean => valueAt(entry, [key]) !== undefined;
  if (has('task') && !has('agent'))
    return 'A `task` needs the one `agent` that is to be picked for it.';
  if (has('agent') && !has('task'))
    return '`agent` goes with a `task`. To say whom a limit is about, write `agents`.';
  return expectsCalls || has('task')
    ? undefined
    : 'This expects nothing. Add `never`, `never_unasked`, `can`, or a `task` and its `agent`.';
}

/** A slip must not give an expectation that nothing can break. */
export function expectationFaults(configuration: Value | undefined): Fault[] {
  return listAt(configuration, ['expect']).flatMap((entry, index) => {
    const client = textAt(entry, ['client']);
    const whats = EXPECTATION_KINDS.flatMap((kind) =>
      [valueAt(entry, [kind]) ?? []].flat().map((what) => ({ kind, what })),
    );
    const faults = [
      ...whats.map(({ kind, what }) => ({
        key: [kind],
        message: typeof what === 'string' ? whatFault(what) : undefined,
      })),
      { key: [], message: entryFault(entry, whats.length > 0) },
      {
        key: ['client'],
        message:
          client === undefined || DECIDING_CLIENTS.includes(client)
            ? undefined
            : `There is no client ${quote(client)}. Use ${joinWords(DECIDING_CLIENTS.map(quote), 'or')}.`,
      },
    ];
    return faults.flatMap(({ key, message }) =>
      message === undefined ? [] : { path: ['expect', index, ...key], message },
    );
  });
}

export type NewExpectation = Omit<Expectation, 'index'> | Omit<TaskExpectation, 'index'>;

function entryOf(expectation: NewExpectation): Value {
  if ('task' in expectation) return compact(expectation);
  const { agents, client, kind, what } = expectation;
  return compact({ agents, client, [kind]: what });
}

/** The configuration's text with one more entry. Throws `EditError`. */
export function withExpectation(text: string, expectation: NewExpectation): string {
  const entries = listAt(readSource(CONFIGURATION_FILE, text).fields, ['expect']);
  const value = entryOf(expectation);
  if (entries.some((entry) => sameValue(entry, value)))
    throw new EditError('That is expected already.');
  if (text.trim() === '') return serialize({ expect: [value] }, 'yaml');
  return applyToItem(text, { file: CONFIGURATION_FILE, index: 0 }, [
    { type: 'set', path: ['expect', entries.length], value },
  ]);
}
