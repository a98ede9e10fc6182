import { DECIDING_CLIENTS } from '../../clients/formats';
import type { Project } from '../../language/permissions/project';
import { namedOf, type Named } from '../../language/agent-names';
import type { Analysis } from '../../language/analysis';
import { documentId } from '../../language/document-id';
import type { AgentPolicy } from '../../language/permissions/agent-policy';
import { MAIN_AGENT, Policies } from '../../language/permissions/policies';
import { projectKeyOf } from '../../language/permissions/project';
import type { RoleDocument } from '../../language/role-document';
import { roleUseOf } from '../../language/role-use';
import type { Row } from './types';

/** A role, or a client's main agent, as the matrix sees it. */
export interface Subject extends Named, Pick<Row, 'standing' | 'fault' | 'isMain'> {
  /** Whether it is an agent, which may hold for a role with errors too. */
  takesWork: boolean;
  /** The client whose rules decide its calls, and the project that it runs in. */
  runsIn?: string;
  place: string;
  loadedBy: readonly string[];
  /** Missing for guidance, and where errors make it untrustworthy. */
  policy?: AgentPolicy;
}

function faultOf(analysis: Analysis, document: RoleDocument): Row['fault'] {
  const [blocker] = analysis.blockers(document);
  if (!blocker) {
    const { id, name, kind, parsed } = document;
    if (kind && parsed.value !== undefined) return undefined;
    return { message: 'It cannot be read as a role.', origin: { id, name, path: [] } };
  }
  const { id, name } = analysis.document(documentId(blocker.file, blocker.document)) ?? document;
  return { message: blocker.message, origin: { id, name, path: blocker.path } };
}

export function subjectOf(policies: Policies, document: RoleDocument, client?: string): Subject {
  const { analysis } = policies;
  const declared = roleUseOf(document.role);
  const fault = faultOf(analysis, document);
  const runsIn = declared === 'agent' ? (client ?? policies.clientOf(document)) : undefined;
  return {
    ...namedOf(document),
    aliases: [...document.names.map(({ name }) => name), ...document.aliases],
    standing: fault ? 'unknown' : declared,
    fault,
    takesWork: declared === 'agent',
    runsIn,
    place: projectKeyOf(analysis, document),
    loadedBy: analysis.loadedBy(document),
    policy: fault || declared === 'guidance' ? undefined : policies.policyOf(document, runsIn),
  };
}

function mainSubject(policies: Policies, project: Project): Subject {
  const { client, key, folder } = project;
  return {
    id: `${MAIN_AGENT}:${client}:${key}`,
    name: folder === '' ? MAIN_AGENT : `${MAIN_AGENT} in ${folder.slice(0, -1)}`,
    aliases: [],
    client,
    project: key,
    standing: 'agent',
    isMain: true,
    takesWork: true,
    runsIn: client,
    place: key,
    loadedBy: [client],
    policy: policies.mainPolicyOf(project),
  };
}

/** The main agents and the roles. With a client, only those that it loads, and the manifests. */
export function subjectsOf(policies: Policies, client?: string): Subject[] {
  const { analysis } = policies;
  const used = policies.usedProjects();
  const projects =
    client === undefined
      ? used
      : [policies.topProject(client), ...used.filter((project) => project.client === client)];
  const isLoaded = (document: RoleDocument): boolean =>
    client === undefined ||
    !document.native ||
    document.native.format.client === client ||
    analysis.loadedBy(document).includes(client);
  const roles = analysis
    .roles()
    .filter((document) => document.kind?.isRole !== false && isLoaded(document));
  return [
    ...[...new Set(projects)].map((project) => mainSubject(policies, project)),
    ...roles.map((document) => subjectOf(policies, document, client)),
  ];
}

/** The clients that load an agent here, or have settings. For manifests alone, none. */
export function clientsAmong(subjects: readonly Subject[]): string[] {
  const loading = new Set(
    subjects.flatMap(({ takesWork, loadedBy }) => (takesWork ? loadedBy : [])),
  );
  return DECIDING_CLIENTS.filter((client) => loading.has(client));
}
