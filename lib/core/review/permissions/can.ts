import { clientById, DECIDING_CLIENTS } from '../../clients/formats';
import { nearest, quote } from '../../document/wording';
import { AgentNames, namedOf } from '../../language/agent-names';
import type { Analysis } from '../../language/analysis';
import { spanOf } from '../../language/field-at';
import type { AgentPolicy } from '../../language/permissions/agent-policy';
import { guardsOn } from '../../language/permissions/guards';
import { MAIN_AGENT, Policies, policiesOf } from '../../language/permissions/policies';
import { itemOf, type RoleDocument } from '../../language/role-document';
import { roleUseOf } from '../../language/role-use';
import { doubtAbout } from '../../language/tool-limits';
import { callText, parseCall, type Call } from '../../permissions/call';
import { decide, ruleText, type Answer } from '../../permissions/policy';
import type { Origin } from '../../resolve/merge';
import { toolNameFault } from '../../tools/tool-fault';
import { isNested } from '../../workspace/list-items';

/** A rule or a hook. One that a client has by itself has no file. */
export interface Cited {
  file: string | null;
  line: number | null;
  text: string;
}

/** The shape of `rolesmith can --format json`. Programs rely on it. */
export interface CanResult {
  agent: string;
  client: string | null;
  call: string;
  answer: Answer;
  because: Cited[];
  guards: Cited[];
  note: string;
}

export interface CanRequest {
  agent: string;
  call: string;
  client?: string;
}

/** The question cannot be answered. `isWrongCall` blames the question, and not the files. */
export class QuestionError extends Error {
  constructor(
    message: string,
    readonly isWrongCall: boolean = false,
  ) {
    super(message);
  }
}

/** The answer depends on the client, and none was given. */
export class NoClientError extends QuestionError {
  constructor(message: string) {
    super(message, true);
  }
}

export const NOT_KNOWN = 'Personal and managed settings, and flags, are not known.';

export function cite(analysis: Analysis, origin: Origin | undefined, text: string): Cited {
  const document = origin && analysis.document(origin.id);
  if (!origin || !document) return { file: null, line: null, text };
  const line = origin.line ?? spanOf(analysis, origin.id, origin.path)?.start.line ?? 1;
  return { file: document.file, line, text };
}

/** Throws `QuestionError`. */
export function readCall(text: string): Call {
  const call = parseCall(text);
  if (!call)
    throw new QuestionError(
      `${quote(text)} is no call. Write a tool and its input, as in \`Bash(git push)\` or \`Write(docs/a.md)\`.`,
      true,
    );
  const fault = toolNameFault(call.tool);
  if (fault) throw new QuestionError(fault, true);
  return call;
}

/** Of namesakes, the one that is written for the client and lies nearest the top. A file's path picks one too. */
function findAgent(analysis: Analysis, { agent, client }: CanRequest): RoleDocument | undefined {
  const agents = analysis
    .roles()
    .filter((document) => itemOf(document) === 'agent' && document.kind?.isRole !== false);
  const exact = agents.filter(({ name, file }) => name === agent || file === agent);
  const id = agent === MAIN_AGENT ? undefined : new AgentNames(agents.map(namedOf)).idOf(agent);
  const meant = agents.find((document) => document.id === id)?.name;
  const namesakes = exact.length > 0 ? exact : agents.filter(({ name }) => name === meant);

  const loads = (document: RoleDocument): boolean =>
    client === undefined || !document.native || analysis.loadedBy(document).includes(client);
  const [found] = [
    namesakes.filter(({ native }) => client !== undefined && native?.format.client === client),
    namesakes.filter(loads),
  ].filter(({ length }) => length > 0);
  if (!found && namesakes[0])
    throw new QuestionError(
      `${clientById(client)?.label ?? client} does not load ${quote(namesakes[0].file)}.`,
    );
  const atTop = found?.filter((document) => !isNested(document));
  const [chosen, rival] = atTop?.length ? atTop : (found ?? []);
  if (chosen && rival)
    throw new NoClientError(
      `${quote(chosen.file)} and ${quote(rival.file)} are both called ${quote(agent)}. Give the client, or the file’s path as the name.`,
    );
  if (chosen || agent === MAIN_AGENT) return chosen;

  const near = nearest(
    agent,
    agents.map(({ name }) => name),
  );
  const advice =
    near === undefined
      ? `The main agent is called ${quote(MAIN_AGENT)}.`
      : `Did you mean ${quote(near)}?`;
  throw new QuestionError(`There is no agent ${quote(agent)}. ${advice}`);
}

function mainOf(policies: Policies, client: string | undefined): [AgentPolicy, string] {
  const used = policies.usedProjects().filter(({ folder }) => folder === '');
  const chosen = client ?? (used.length === 1 ? used[0]?.client : undefined);
  if (chosen === undefined)
    throw new NoClientError(
      `Each client has a main agent of its own. Give the client, such as ${quote(used[0]?.client ?? DECIDING_CLIENTS[0] ?? '')}.`,
    );
  return [policies.mainPolicyOf(policies.topProject(chosen)), chosen];
}

function policyOf(
  policies: Policies,
  document: RoleDocument,
  asked: string | undefined,
): [AgentPolicy, string | undefined] {
  const doubt = doubtAbout(policies.analysis, document);
  if (doubt || document.role === undefined)
    throw new QuestionError(
      `What ${quote(document.name)} may do is unknown, because of an error in ${doubt?.file ?? document.file}. ${doubt?.message ?? ''}`,
    );
  if (roleUseOf(document.role) === 'guidance')
    throw new QuestionError(`${quote(document.name)} is guidance for agents, and makes no calls.`);
  const client = asked ?? policies.clientOf(document);
  return [policies.policyOf(document, client), client];
}

/** Whether an agent may make a call, and why. Throws `QuestionError`. */
export function can(analysis: Analysis, request: CanRequest): CanResult {
  const call = readCall(request.call);
  const policies = policiesOf(analysis);
  const document = findAgent(analysis, request);
  const [policy, client] = document
    ? policyOf(policies, document, request.client)
    : mainOf(policies, request.client);
  const { answer, because } = decide(policy, call);
  const reasons = because.map((rule) => cite(analysis, rule.origin, ruleText(rule)));
  return {
    agent: document?.name ?? MAIN_AGENT,
    client: client ?? null,
    call: callText(call),
    answer,
    because: reasons.length > 0 ? reasons : [cite(analysis, undefined, 'Nothing limits it.')],
    guards: guardsOn(policy.guards, call, client).map(({ origin, text }) =>
      cite(analysis, origin, text),
    ),
    note:
      client === undefined ? 'This is by the role’s own lists. A client may ask first.' : NOT_KNOWN,
  };
}
