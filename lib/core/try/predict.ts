// What Rolesmith says that a client sends to the model for an agent.

import { plainText } from '../document/locate';
import type { Value } from '../document/value';
import type { PartKind, RunAs } from '../formats/client-run';
import { policiesOf } from '../language/permissions/policies';
import { descriptionIn, isAgent, itemOf, type RoleDocument } from '../language/role-document';
import { abilityThrough, accessTo } from '../permissions/access';
import { decide, type Policy } from '../permissions/policy';
import { partFrom, type Part } from './parts';
import { isSkillLike, loadingOf, nameIn, type Start } from './start';

/** `maybe` is for what the client may offer, or offer and then refuse. */
export type Likelihood = 'yes' | 'maybe' | 'no';

export interface Prediction {
  loads: Likelihood;
  /** Why it does not. */
  reason?: string;
  as: RunAs;
  parts: Part[];
  /** For each canonical tool that the client has. */
  tools: Record<string, Likelihood>;
  /** The listed skills that the agent may not use, which a client may leave out. */
  deniedSkills: string[];
}

function fieldsOf({ native, parsed }: RoleDocument): Value {
  return native?.draft?.merged ?? parsed.value ?? {};
}

export function usualRunOf({ client }: Start, agent: RoleDocument): RunAs {
  return client.run.isMain?.(fieldsOf(agent)) ? 'main' : 'subagent';
}

function whyNotLoaded(start: Start, agent: RoleDocument): string | undefined {
  if (agent.native?.draft?.isDisabled) return 'It is switched off.';
  if (loadingOf(start, agent)) return undefined;
  const problem = start.analysis
    .problemsOf(agent)
    .find(({ rule, severity }) => severity === 'error' || rule === 'item/hidden');
  return problem?.message ?? `${start.client.label} does not load this file.`;
}

function likelihoodOf(policy: Policy, tool: string): Likelihood {
  if (abilityThrough(policy, [tool])) return 'yes';
  const {
    because: [rule],
    exceptions,
  } = accessTo(policy, tool);
  const isTakenAway = rule?.lack !== undefined || rule?.entry !== undefined;
  // A mode refuses a call, and may leave the tool on offer.
  return isTakenAway && exceptions.every(({ answer }) => answer === 'deny') ? 'no' : 'maybe';
}

function toolsOf(
  start: Start,
  agent: RoleDocument,
  as: RunAs,
  policy: Policy,
): Prediction['tools'] {
  const { run } = start.client;
  const hasShell = likelihoodOf(policy, 'Bash') !== 'no';
  const { surely = [], maybe = [] } = run.holdsBack?.(as, fieldsOf(agent), hasShell) ?? {};
  const entries = Object.values(run.tools).map((tool): [string, Likelihood] => {
    const likelihood = surely.includes(tool) ? 'no' : likelihoodOf(policy, tool);
    return [tool, likelihood === 'yes' && maybe.includes(tool) ? 'maybe' : likelihood];
  });
  return Object.fromEntries(entries);
}

function textOf({ native }: RoleDocument): string {
  const { draft, context } = native ?? {};
  return plainText(draft?.persona ?? draft?.preamble ?? context?.source.body ?? '').trim();
}

/** Those of a client's own come first, the project's before its rules, and an import after its importer. */
function instructionsOf(start: Start): RoleDocument[] {
  const { analysis, client } = start;
  const all = start.documents.filter(
    (document) =>
      ['instructions', 'file'].includes(itemOf(document)) &&
      loadingOf(start, document)?.when === 'start',
  );
  const rankOf = ({ native }: RoleDocument): number =>
    (native?.context.claim?.isPrivate ? 4 : 0) +
    (native?.format.fileName === undefined ? 2 : 0) +
    (native?.format.client === client.id ? 0 : 1);
  const ordered = new Set<RoleDocument>();
  const add = (document: RoleDocument): void => {
    if (ordered.has(document)) return;
    ordered.add(document);
    const { dependencies } = analysis.factsOf(document);
    const imported = dependencies.flatMap(
      ({ type, to }) => (type === 'imports' && all.find(({ id }) => id === to)) || [],
    );
    imported.forEach(add);
  };
  all.toSorted((a, b) => rankOf(a) - rankOf(b)).forEach(add);
  return [...ordered].filter((document) => textOf(document) !== '');
}

function preloadedBy(start: Start, agent: RoleDocument): RoleDocument[] {
  const skills = start.documents.filter(
    (document) =>
      isSkillLike(document) && loadingOf(start, document) && !document.native?.draft?.isManual,
  );
  // A plugin's skill also answers to its name without the plugin's.
  const isCalled = (skill: RoleDocument, name: string): boolean =>
    nameIn(start, skill) === name || nameIn(start, skill).endsWith(`:${name}`);
  const names = agent.native?.draft?.skills ?? [];
  return names.flatMap((name) => skills.find((skill) => isCalled(skill, name)) ?? []);
}

function listedSkills(start: Start): RoleDocument[] {
  return start.documents.filter(
    (document) => isSkillLike(document) && loadingOf(start, document)?.when === 'listed',
  );
}

export function predict(start: Start, agent: RoleDocument, as: RunAs): Prediction {
  const reason = whyNotLoaded(start, agent);
  if (reason !== undefined)
    return { loads: 'no', reason, as, parts: [], tools: {}, deniedSkills: [] };

  const { analysis, client, documents } = start;
  const policy = policiesOf(analysis).policyOf(agent, client.id);
  const tools = toolsOf(start, agent, as, policy);
  const skills = tools.Skill === 'no' ? [] : listedSkills(start);
  const whole = (kind: PartKind, own: RoleDocument[]): Part[] =>
    own.map((document) => partFrom(start, document, kind, textOf(document)));
  const entryOf = (skill: RoleDocument): string =>
    `${nameIn(start, skill)}: ${descriptionIn(skill) ?? ''}`;
  const parts: Record<PartKind, Part[]> = {
    tools: [{ kind: 'tools' }],
    client: [{ kind: 'client' }],
    prompt: whole('prompt', [agent]),
    instructions: whole('instructions', instructionsOf(start)),
    preloaded: whole('preloaded', preloadedBy(start, agent)),
    skills: skills.map((skill) => partFrom(start, skill, 'skills', entryOf(skill))),
    task: [{ kind: 'task' }],
  };

  const name = nameIn(start, agent);
  // Of two with one name, the client takes either.
  const hasRival = documents.some(
    (other) => other !== agent && isAgent(other) && loadingOf(start, other)?.name === name,
  );
  return {
    loads: hasRival ? 'maybe' : 'yes',
    as,
    tools,
    parts: client.run.parts(as, fieldsOf(agent)).flatMap((kind) => parts[kind]),
    deniedSkills: skills
      .map((skill) => nameIn(start, skill))
      .filter((input) => decide(policy, { tool: 'Skill', input }).answer === 'deny'),
  };
}
