import { runnableClient } from '@/lib/core/clients/formats';
import { groupBy } from '@/lib/core/document/grouping';
import { count } from '@/lib/core/document/wording';
import type { RunAs } from '@/lib/core/formats/client-run';
import { canonicalTools } from '@/lib/core/try/differences';
import type { Omission } from '@/lib/core/try/inert-copy';
import type { Outcome } from '@/lib/core/try/outcome';
import { namesOfParts } from '@/lib/core/try/parts';
import { networkNote, type Verification } from '@/lib/core/try/verification';

/** An entry of `rolesmith verify --format json`. Programs rely on its shape. */
interface VerifiedAgent {
  name: string;
  client: string;
  file: string;
  exported: boolean;
  loaded: boolean;
  as: RunAs;
  /** By the client's own names, and then those of them that have a canonical one. */
  tools: string[];
  canonicalTools: string[];
  skills: string[];
  preloadedSkills: string[];
  instructions: string[];
  agrees: boolean;
  differences: string[];
}

function agentJson({
  name,
  client,
  file,
  isExported,
  predicted,
  observed,
  differences,
}: Outcome): VerifiedAgent {
  const { tools = [], parts = [] } = observed ?? {};
  return {
    name,
    client,
    file,
    exported: isExported,
    loaded: observed !== undefined,
    as: predicted.as,
    tools,
    canonicalTools: canonicalTools(runnableClient(client).run, tools),
    skills: namesOfParts(parts, 'skills'),
    preloadedSkills: namesOfParts(parts, 'preloaded'),
    instructions: namesOfParts(parts, 'instructions'),
    agrees: differences.length === 0,
    differences,
  };
}

export function verificationJson({
  outcomes,
  untried,
  clients,
  leftOut,
  isNetworkCutOff,
}: Verification): object {
  return {
    agents: outcomes.map(agentJson),
    untried,
    clients,
    leftOut,
    networkCutOff: isNetworkCutOff,
  };
}

const MOST_FILES = 5;

const LISTS = [
  ['tools', 'tools'],
  ['skills', 'skills'],
  ['preloadedSkills', 'preloaded'],
  ['instructions', 'instructions'],
] as const;

function agentLines(outcome: Outcome, earlier: Outcome | undefined): string[] {
  const [agent, before] = [agentJson(outcome), earlier && agentJson(earlier)];
  const how = `loaded as ${agent.as === 'main' ? 'the main agent' : 'a subagent'}${agent.exported ? ', once exported' : ''}`;
  const lists = LISTS.flatMap(([key, label]) => {
    const names = agent[key].join(', ');
    if (!agent.loaded || (names === '' && key === 'preloadedSkills')) return [];
    const isRepeat = agent[key].length > 3 && names === before?.[key].join(', ');
    return `${label}: ${isRepeat ? `the same ${agent[key].length}` : names || 'none'}`;
  });
  const reason = agent.loaded ? [] : (outcome.predicted.reason ?? []);
  return [
    `${agent.agrees ? 'agrees ' : 'DIFFERS'}  ${agent.name}: ${agent.loaded ? how : 'not loaded'} (${agent.file})`,
    ...agent.differences.concat(reason, lists).map((line) => `           ${line}`),
  ];
}

function leftOutLines(leftOut: readonly Omission[]): string[] {
  if (leftOut.length === 0) return ['Nothing was left out of the copy.'];
  const pairs = leftOut.flatMap(({ file, parts }) =>
    (parts.length > 0 ? parts : ['the whole file']).map((part) => ({ file, part })),
  );
  const lines = Array.from(
    groupBy(pairs, ({ part }) => part),
    ([part, own]) => {
      const files = [...new Set(own.map(({ file }) => file))];
      const more = files.length > MOST_FILES ? `, and ${files.length - MOST_FILES} more` : '';
      return `  ${part}: ${files.slice(0, MOST_FILES).join(', ')}${more}`;
    },
  );
  return ['Left out of the copy, so that nothing of yours runs:', ...lines];
}

export function verificationLines(verification: Verification): string[] {
  const { outcomes, untried, clients, leftOut } = verification;
  const started = clients.filter(({ status }) => status !== 'missing');
  if (started.length === 0)
    return ['No client is installed for these agents, so nothing was verified.'];

  const sections = started.flatMap(({ client, version = '' }) => {
    const own = outcomes.filter((outcome) => outcome.client === client);
    return [
      `${runnableClient(client).label} ${version}`.trim(),
      ...own.flatMap((outcome, index) => agentLines(outcome, own[index - 1])),
      ...untried
        .filter((agent) => agent.client === client)
        .map(({ name, file, reason }) => `untried  ${name} (${file}): ${reason}`),
      '',
    ];
  });
  const differing = outcomes.filter(({ differences }) => differences.length > 0).length;
  const total = count(outcomes.length + untried.length, 'agent');
  return [
    ...sections,
    ...leftOutLines(leftOut),
    networkNote(verification),
    `${total}: ${outcomes.length - differing} as Rolesmith says, ${differing} different, ${untried.length} untried.`,
  ];
}
