import { clientById, DECIDING_CLIENTS } from '../../clients/formats';
import { groupBy } from '../../document/grouping';
import type { Grants } from '../../permissions/grants';
import type { Analysis } from '../analysis';
import { perRevision } from '../per-revision';
import { itemOf, projectOf, type RoleDocument } from '../role-document';
import { agentPolicy, type Agent, type AgentPolicy } from './agent-policy';
import { bearsOnPermissions, projectIn, projectKeyOf, type Project } from './project';
import { grantsOf } from './role-grants';

/** What `can` and expectations call the agent that a client starts as. */
export const MAIN_AGENT = 'main';

interface Known {
  documents: readonly RoleDocument[];
  policy: AgentPolicy;
}

// Grants are replaced whenever their role changes, and so are a project's documents.
const known = new WeakMap<Grants, Map<string | undefined, Known>>();

function sameItems(first: readonly RoleDocument[], second: readonly RoleDocument[]): boolean {
  return (
    first.length === second.length && first.every((document, index) => document === second[index])
  );
}

/** Who may do what in one state of a workspace. */
export class Policies {
  private readonly projects = new Map<string, Project>();
  private documents?: RoleDocument[];
  private candidates?: RoleDocument[];
  private roots?: string[];
  private outputs?: Map<RoleDocument, RoleDocument[]>;

  constructor(readonly analysis: Analysis) {}

  /** The client whose own file it is, if that client's rules are known. */
  clientOf({ native }: RoleDocument): string | undefined {
    return DECIDING_CLIENTS.find((id) => id === native?.format.client);
  }

  /** The projects in which a client has an agent, settings or a server of its own. */
  usedProjects(): Project[] {
    const projects = this.all().flatMap((document) => {
      const client = this.clientOf(document);
      const { claim } = document.native?.context ?? {};
      const counts =
        claim &&
        claim.plugin === undefined &&
        (itemOf(document) === 'agent' || bearsOnPermissions(document));
      return client !== undefined && counts
        ? this.project(client, projectKeyOf(this.analysis, document))
        : [];
    });
    return [...new Set(projects)];
  }

  project(client: string, key: string, plugin?: string): Project {
    const id = JSON.stringify([client, key, plugin]);
    this.candidates ??= this.all().filter(bearsOnPermissions);
    this.roots ??= [...new Set(this.all().map(({ file }) => this.analysis.placeOf(file).root))];
    const folder = key.slice(this.roots.find((root) => key.startsWith(root))?.length);
    const project =
      this.projects.get(id) ??
      projectIn(this.analysis, this.candidates, { client, key, folder }, plugin);
    this.projects.set(id, project);
    return project;
  }

  /** At the top of the first repository. */
  topProject(client: string): Project {
    return this.project(client, this.analysis.placeOf(this.all()[0]?.file ?? '').root);
  }

  projectOf(document: RoleDocument, client: string): Project {
    const isInPlugin = document.native?.context.claim?.plugin !== undefined;
    return this.project(
      client,
      projectKeyOf(this.analysis, document),
      isInPlugin ? projectOf(document) : undefined,
    );
  }

  agent(document: RoleDocument): Agent {
    const manifest = document.native ? undefined : this.analysis.effective(document)?.manifest;
    return { document, grants: grantsOf(this.analysis, document), manifest };
  }

  /** For a manifest, the file that was generated for the client is what that client goes by. */
  policyOf(role: RoleDocument, client: string | undefined = this.clientOf(role)): AgentPolicy {
    const document = this.outputFor(role, client) ?? role;
    const project = client === undefined ? undefined : this.projectOf(document, client);
    const grants = grantsOf(this.analysis, document);
    const byClient = known.get(grants) ?? new Map<string | undefined, Known>();
    const [earlier, documents] = [byClient.get(client), project?.documents ?? []];
    if (earlier && sameItems(earlier.documents, documents)) return earlier.policy;

    const policy = agentPolicy(this.agent(document), project);
    known.set(grants, byClient.set(client, { documents, policy }));
    return policy;
  }

  /** The agent that a project's settings, or a file of the usual one's name, make the main agent. */
  mainAgentOf(project: Project): RoleDocument | undefined {
    const { analysis } = this;
    const chosen = project.documents
      .flatMap((document) =>
        itemOf(document) === 'settings' ? analysis.factsOf(document).dependencies : [],
      )
      .findLast(({ wants, isRule }) => wants === 'agent' && !isRule);
    const usual = clientById(project.client)?.mainAgent;
    const isUsual = (document: RoleDocument): boolean =>
      document.name === usual &&
      itemOf(document) === 'agent' &&
      this.clientOf(document) === project.client &&
      projectOf(document) === project.key;
    const main = chosen ? analysis.document(chosen.to ?? '') : this.all().find(isUsual);
    return main?.role === undefined ? undefined : main;
  }

  mainPolicyOf(project: Project): AgentPolicy {
    const main = this.mainAgentOf(project);
    return main ? this.policyOf(main, project.client) : agentPolicy(undefined, project);
  }

  private all(): RoleDocument[] {
    return (this.documents ??= this.analysis.documents());
  }

  private outputFor(role: RoleDocument, client: string | undefined): RoleDocument | undefined {
    if (client === undefined || client === this.clientOf(role)) return undefined;
    this.outputs ??= groupBy(this.all(), (document) => this.analysis.sourceOf(document));
    return this.outputs
      .get(role)
      ?.find(
        (output) => this.clientOf(output) === client && itemOf(output) === 'agent' && output.role,
      );
  }
}

export const policiesOf = perRevision((analysis) => new Policies(analysis));
