import type { Written } from '../../formats/client-policy';
import type { Analysis } from '../analysis';
import { itemOf, projectOf, type RoleDocument } from '../role-document';
import { projectGuards, type Guard } from './guards';

/** What one client loads of a project, that holds for every agent there. */
export interface Project {
  client: string;
  /** As `projectOf` gives it. */
  key: string;
  /** From its repository's top, with a closing slash. */
  folder: string;
  /** The items that the rest is read from. */
  documents: readonly RoleDocument[];
  settings: Written[];
  servers: Written[];
  guards: Guard[];
}

export function writtenIn({ id, name, native, parsed }: RoleDocument): Written {
  const { source, claim } = native?.context ?? {};
  // Settings may speak of the agents that stand beside them.
  const fields = native?.format.item === 'settings' ? source?.fields : parsed.value;
  return {
    name,
    path: source?.path.slice(claim?.project.length) ?? '',
    text: source?.text ?? '',
    fields: fields ?? {},
    originOf: (path) => ({ id, name, path }),
  };
}

/** A plugin's items, and manifests, are taken to run at the top of their repository. */
export function projectKeyOf(analysis: Analysis, document: RoleDocument): string {
  const isInPlugin = document.native?.context.claim?.plugin !== undefined;
  return (isInPlugin ? undefined : projectOf(document)) ?? analysis.placeOf(document.file).root;
}

export function bearsOnPermissions(document: RoleDocument): boolean {
  const item = itemOf(document);
  return (
    item === 'settings' ||
    item === 'hook' ||
    item === 'server' ||
    (item === 'plugin' && document.native?.format.isText === true)
  );
}

function strengthOf({ native }: RoleDocument): number {
  const { claim, source } = native?.context ?? {};
  return (claim?.isPrivate ? 100 : 0) + (source?.path.split('/').length ?? 0);
}

/** `candidates` are the items that bear on permissions. A plugin's count only for its own agents. */
export function projectIn(
  analysis: Analysis,
  candidates: readonly RoleDocument[],
  { client, key, folder }: Pick<Project, 'client' | 'key' | 'folder'>,
  plugin?: string,
): Project {
  const documents = candidates.filter((document) => {
    const place = projectOf(document);
    const isHere =
      document.native?.context.claim !== undefined && (place === key || place === plugin);
    return (
      isHere &&
      analysis
        .factsOf(document)
        .loadings.some((loading) => loading.client === client && !loading.onlyIn)
    );
  });
  const settings = documents
    .filter((document) => itemOf(document) === 'settings')
    .sort((a, b) => strengthOf(a) - strengthOf(b));
  return {
    client,
    key,
    folder,
    documents,
    settings: settings.map(writtenIn),
    servers: documents.filter((document) => itemOf(document) === 'server').map(writtenIn),
    guards: documents.flatMap(projectGuards),
  };
}

/** For what a client does with an agent where there are no settings. */
export function emptyProject(client: string): Project {
  return { client, key: '', folder: '', documents: [], settings: [], servers: [], guards: [] };
}
