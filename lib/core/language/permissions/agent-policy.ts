import { clientById } from '../../clients/formats';
import { textAt, valueAt, type Path, type Value } from '../../document/value';
import type { ClientPolicy, PolicyAgent } from '../../formats/client-policy';
import type { Grants } from '../../permissions/grants';
import { listPolicy } from '../../permissions/list-rules';
import type { Origin } from '../../resolve/merge';
import { parseMcpTool } from '../../tools/tool-name';
import type { RoleDocument } from '../role-document';
import { commitGuard, ownGuards, type Guard } from './guards';
import { writtenIn, type Project } from './project';

/** How one agent's calls are decided in one client. */
export interface AgentPolicy extends ClientPolicy {
  guards: readonly Guard[];
  /** The servers that it declares or names, and those of its project. */
  servers: readonly string[];
}

/** An agent apart from its workspace, so that it can be put into the project of another state. */
export interface Agent {
  document: RoleDocument;
  grants: Grants;
  /** For a manifest: the role with all that it inherits. */
  manifest?: Value;
}

function asClientSees({ document, grants, manifest }: Agent, client: string): PolicyAgent {
  const { id, name, native } = document;
  const isInPlugin = native?.context.claim?.plugin !== undefined;
  if (native)
    return {
      ...writtenIn(document),
      grants,
      isInPlugin,
      isForeign: native.format.client !== client,
    };
  const place = ['extensions', client];
  const originOf = (path: Path): Origin => ({ id, name, path: [...place, ...path] });
  return {
    name,
    path: '',
    text: '',
    fields: valueAt(manifest, place) ?? {},
    originOf,
    isInPlugin,
    isForeign: false,
  };
}

const PRE_COMMIT = ['spec', 'hooks', 'pre_commit'];

function manifestGuards({ document: { id, name }, manifest }: Agent): Guard[] {
  const command = textAt(manifest, PRE_COMMIT);
  return command === undefined ? [] : [commitGuard(command, { id, name, path: PRE_COMMIT })];
}

function serversOf(agent: Agent | undefined, project: Project | undefined): string[] {
  const { servers = [], allowed = [] } = agent?.grants ?? {};
  const named = allowed
    .flatMap(({ entry }) => parseMcpTool(entry)?.server ?? [])
    .filter((name) => !name.includes('*'));
  return [...new Set([...servers, ...named, ...(project?.servers ?? []).map(({ name }) => name)])];
}

/** Without an agent it is the main agent's. Without a project, the agent's own lists alone decide. */
export function agentPolicy(agent: Agent | undefined, project: Project | undefined): AgentPolicy {
  const own = agent && project && asClientSees(agent, project.client);
  const policy = project && clientById(project.client)?.policy?.({ ...project, agent: own });
  const lists = agent && (!policy || !own?.grants) ? listPolicy(agent.grants).layers : [];
  const guards = [
    ...(agent ? manifestGuards(agent) : []),
    ...(own && !policy?.withoutHooks ? ownGuards(own.fields, own.originOf) : []),
    ...(project?.guards ?? []),
  ];
  return {
    ...policy,
    layers: [...lists, ...(policy?.layers ?? [])],
    guards: policy?.withoutHooks === 'all' ? [] : guards,
    servers: serversOf(agent, project),
  };
}
