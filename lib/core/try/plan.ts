// Finds the files that a client would get an agent from: its own, or those that an export writes.

import type { RunnableClient } from '../clients/formats';
import { groupBy } from '../document/grouping';
import { exportToTargets, otherItems } from '../export/export-targets';
import { freshFiles } from '../export/plan-writes';
import { Analysis } from '../language/analysis';
import {
  isAgent,
  isRoleDocument,
  projectOf,
  roleNameOf,
  type RoleDocument,
} from '../language/role-document';
import { isNested } from '../workspace/list-items';
import { looksAt, startsFor, type Start } from './start';

export interface Plan {
  starts: Start[];
  untried: { agent: RoleDocument; reason: string }[];
}

function fileIn(analysis: Analysis, agent: RoleDocument, client: string): RoleDocument | undefined {
  if (looksAt(analysis, agent, client)) return agent;
  return analysis
    .withGenerated()
    .find(
      (other) =>
        other.native?.format.client === client &&
        isAgent(other) &&
        analysis.sourceOf(other) === agent,
    );
}

function planExport(analysis: Analysis, client: RunnableClient, agents: RoleDocument[]): Plan {
  const projects = new Set(agents.map(projectOf));
  const beside = analysis
    .items()
    .filter((item) => !isAgent(item) && (!isNested(item) || projects.has(projectOf(item))));
  const roles = [...agents, ...beside.filter(isRoleDocument)];
  const { pieces, refused } = exportToTargets(analysis, roles, [client], {
    items: otherItems(beside),
  });
  const exported = new Analysis(new Map(freshFiles(pieces).map(({ path, text }) => [path, text])));

  const byPath = groupBy(pieces, ({ path }) => path);
  const sourceOf = (document: RoleDocument): RoleDocument | undefined => {
    const own = byPath.get(document.file) ?? [];
    const piece = own.find(({ role }) => role === roleNameOf(document)) ?? own[0];
    const sources = analysis.documentsOf(piece?.source ?? '');
    return sources.find((source) => roleNameOf(source) === piece?.role) ?? sources[0];
  };
  const written = exported
    .documents()
    .filter(
      (one) => isAgent(one) && one.native?.context.claim && looksAt(exported, one, client.id),
    );
  const arrived = new Set(written.map(sourceOf));
  return {
    starts: startsFor(exported, client, written).map((start) => ({ ...start, sourceOf })),
    untried: agents
      .filter((agent) => !arrived.has(agent))
      .map((agent) => {
        const refusal = refused.find(
          ({ role }) => role === agent.name || role === roleNameOf(agent),
        );
        return {
          agent,
          reason: `It cannot be exported to ${client.label}. ${refusal?.reason ?? ''}`.trim(),
        };
      }),
  };
}

export function planStarts(
  analysis: Analysis,
  client: RunnableClient,
  agents: readonly RoleDocument[],
): Plan {
  const files = agents.map((agent) => fileIn(analysis, agent, client.id));
  const foreign = agents.filter((_agent, index) => !files[index]);
  const own = [...new Set(files.flatMap((file) => file ?? []))];
  const { starts = [], untried = [] } =
    foreign.length > 0 ? planExport(analysis, client, foreign) : {};
  return { starts: [...startsFor(analysis, client, own), ...starts], untried };
}
