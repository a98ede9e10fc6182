import type { RunnableClient } from '../clients/formats';
import { groupBy } from '../document/grouping';
import { Analysis } from '../language/analysis';
import { itemOf, projectOf, type RoleDocument } from '../language/role-document';
import type { Loading } from '../language/set-up/offers';

/** What one start of a client sees: a project, and at most one of its plugins. */
export interface Start {
  client: RunnableClient;
  /** It has the project at its top. */
  analysis: Analysis;
  /** The plugin's folder. */
  plugin?: string;
  documents: RoleDocument[];
  /** Those that are to be tried. */
  agents: RoleDocument[];
  /** Where the files are those that an export would write: the item that one is written from. */
  sourceOf?: (document: RoleDocument) => RoleDocument | undefined;
}

/** Some clients offer commands to the model as skills. */
export function isSkillLike(document: RoleDocument): boolean {
  return ['skill', 'command'].includes(itemOf(document));
}

/** Whether the client looks at an item, though it may then refuse it. */
export function looksAt(analysis: Analysis, document: RoleDocument, client: string): boolean {
  const { format, offers = [] } = document.native ?? {};
  if (format?.onlyIn !== undefined) return false;
  return (
    format?.client === client ||
    offers.some((offer) => offer.client === client) ||
    analysis.loadedBy(document).includes(client)
  );
}

export function loadingOf(
  { analysis, client }: Start,
  document: RoleDocument,
): Loading | undefined {
  return analysis.factsOf(document).loadings.find((one) => one.client === client.id && !one.onlyIn);
}

/** What the client calls an item, or would if it loaded it. */
export function nameIn(start: Start, document: RoleDocument): string {
  return loadingOf(start, document)?.name ?? document.name;
}

/** A nested project is tried as a repository of its own. */
function fromTopOf(analysis: Analysis, root: string, project: string): Analysis {
  const files = analysis.paths().filter((file) => {
    const place = analysis.placeOf(file);
    return place.root === root && place.path.startsWith(project);
  });
  return new Analysis(new Map(files.map((file) => [file, analysis.text(file)])), {
    placeOf: (file) => ({ root, path: analysis.placeOf(file).path.slice(project.length) }),
  });
}

function startFor(whole: Analysis, client: RunnableClient, agents: readonly RoleDocument[]): Start {
  const { root = '', context } = agents[0]?.native ?? {};
  const { project = '', plugin: name } = context?.claim ?? {};
  const plugin = name === undefined ? undefined : project;
  const analysis = project === '' || plugin !== undefined ? whole : fromTopOf(whole, root, project);
  const documents = analysis.documents().filter(({ native }) => {
    const { project: own = '', plugin: isInPlugin } = native?.context.claim ?? {};
    return native?.root === root && (isInPlugin ? own === plugin : own === '');
  });
  return {
    client,
    analysis,
    plugin,
    documents,
    agents: agents.flatMap(({ id }) => analysis.document(id) ?? []),
  };
}

/** The starts that it takes to try some of a client's agents. */
export function startsFor(
  analysis: Analysis,
  client: RunnableClient,
  agents: readonly RoleDocument[],
): Start[] {
  return Array.from(groupBy(agents, projectOf).values(), (group) =>
    startFor(analysis, client, group),
  );
}
