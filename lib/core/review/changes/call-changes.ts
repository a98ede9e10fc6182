// What a change of an agent does to its calls, by its client's rules.
import { clientById, DECIDING_CLIENTS } from '../../clients/formats';
import { valueAt } from '../../document/value';
import { quote } from '../../document/wording';
import type { Renames } from '../../formats/client';
import { agentPolicy, type Agent, type AgentPolicy } from '../../language/permissions/agent-policy';
import type { Guard } from '../../language/permissions/guards';
import { emptyProject } from '../../language/permissions/project';
import { callText } from '../../permissions/call';
import { gainsBetween, isSamePolicy, type Gain } from '../../permissions/gains';
import { plainGrants } from '../../permissions/grants';
import { decide, isLooser, type Policy } from '../../permissions/policy';
import { covers } from '../../tools/algebra';
import type { FieldChange } from './field-changes';
import { gainChanges, orTooMany } from './gain-changes';
import type { RoleState } from './role-state';
import { widensAt } from './widening-fields';

/** A call of a renamed agent is the call of it by its earlier name. */
export function acrossRenames(gains: readonly Gain[], earlier: Policy, renames: Renames): Gain[] {
  const earlierNames = new Map(Array.from(renames, ([from, to]) => [to, from]));
  return gains.filter(({ call: { tool, input = '' }, after }) => {
    if (tool !== 'Agent') return true;
    const name = earlierNames.get(input);
    return name === undefined
      ? !renames.has(input)
      : isLooser(after.answer, decide(earlier, { tool, input: name }).answer);
  });
}

/** Without what the agent would have gained anyway, by a change of its project. */
export function ownGains({ agent, project }: RoleState, after: RoleState): Gain[] {
  if (!agent || !after.agent) return [];
  const later = agentPolicy(after.agent, after.project);
  const unchanged = agentPolicy(
    agent,
    project?.folder === after.project?.folder ? after.project : project,
  );
  if (isSamePolicy(unchanged, later)) return [];
  const gains = gainsBetween(agentPolicy(agent, project), later);
  return gains.filter((gain) => isLooser(gain.after.answer, decide(unchanged, gain.call).answer));
}

/** What a client makes of a role's settings for it, apart from the role's lists and from any project. */
function policyOfSettings(
  { document }: RoleState,
  manifest: Agent['manifest'],
  client: string,
): AgentPolicy {
  const project = emptyProject(client);
  return agentPolicy(
    { document: { ...document, native: undefined }, grants: plainGrants({}), manifest },
    project,
  );
}

function settingsChanges(
  state: RoleState,
  before: Agent['manifest'],
  after: Agent['manifest'],
  renames: Renames,
): FieldChange[] {
  return DECIDING_CLIENTS.flatMap((client) => {
    const [first, second] = [before, after].map((manifest) =>
      valueAt(manifest, ['extensions', client]),
    );
    if (JSON.stringify(first) === JSON.stringify(second)) return [];
    const earlier = policyOfSettings(state, before, client);
    return gainChanges(
      acrossRenames(
        gainsBetween(earlier, policyOfSettings(state, after, client)),
        earlier,
        renames,
      ),
    );
  });
}

/** The rules of a role's settings that would no longer hold without the role. */
export function liftedRules(state: RoleState): FieldChange[] {
  return orTooMany(() => settingsChanges(state, state.effective?.manifest, {}, new Map()));
}

/** A hook that is written as before, and no longer runs because of where the agent lies. */
function lostGuards(before: RoleState, after: RoleState): FieldChange[] {
  const hasMoved = before.project?.folder !== after.project?.folder;
  const keyOf = ({ text, matcher, condition }: Guard): string =>
    JSON.stringify([text, matcher, condition]);
  const left = new Set(agentPolicy(after.agent, after.project).guards.map(keyOf));
  const stays = agentPolicy(before.agent, hasMoved ? before.project : after.project).guards;
  return stays
    .filter((guard) => !left.has(keyOf(guard)))
    .map(({ text }) => {
      const detail = `The hook ${quote(text)} no longer guards its calls.`;
      return { path: [], type: 'removed', widened: true, detail, before: text };
    });
}

/** Settings that stop holding as an agent moves into a plugin, or start to as it moves out. */
function pluginChanges(before: RoleState, after: RoleState, client: string): FieldChange[] {
  const [wasInside, isInside] = [before, after].map(
    ({ document }) => document.native?.context.claim?.plugin !== undefined,
  );
  const keys = wasInside === isInside ? [] : (clientById(client)?.settings?.notInPlugins ?? []);
  return keys.flatMap((key): FieldChange[] => {
    const [path, value] = [
      ['extensions', client, key],
      valueAt((isInside ? before : after).document.parsed.value, [key]),
    ];
    // The hooks that are lost have lines of their own.
    if (value === undefined || (isInside && key === 'hooks')) return [];
    const values = isInside ? { before: value } : { after: value };
    const detail = isInside
      ? `${quote(key)} no longer holds, since it is in a plugin.`
      : `${quote(key)} now holds, since it is in no plugin.`;
    return [
      {
        path,
        type: 'changed',
        widened: widensAt(path, values.before, values.after),
        detail,
        ...values,
      },
    ];
  });
}

/** `told` are the changes that are listed already, which need no second line. */
export function callChanges(
  before: RoleState,
  after: RoleState,
  renames: Renames,
  told: readonly FieldChange[],
): FieldChange[] {
  const client = after.project?.client;
  if (client === undefined || client !== before.project?.client || !before.agent || !after.agent)
    return orTooMany(() =>
      settingsChanges(after, before.effective?.manifest, after.effective?.manifest, renames),
    );

  if (after.isLoaded && !before.isLoaded) {
    const detail = `${clientById(client)?.label} loads it, and did not before.`;
    return [{ path: [], type: 'changed', widened: true, detail }];
  }
  const widenings = told.filter(({ widened }) => widened);
  const entries = widenings.flatMap((change) =>
    [change.after ?? change.before].filter((entry) => typeof entry === 'string'),
  );
  const isTold = ({ call, before: { answer } }: Gain): boolean =>
    answer === 'deny' && entries.some((entry) => covers(entry, callText(call)));
  const gains = (): Gain[] =>
    acrossRenames(ownGains(before, after), agentPolicy(before.agent, before.project), renames);
  return [
    ...orTooMany(() =>
      gainChanges(
        gains().filter((gain) => !isTold(gain)),
        ['extensions', client],
      ),
    ),
    ...pluginChanges(before, after, client),
    ...(widenings.some(({ path }) => path.includes('hooks')) ? [] : lostGuards(before, after)),
  ];
}
