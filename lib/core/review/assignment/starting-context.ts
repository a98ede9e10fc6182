import { textAt } from '../../document/value';
import { toExportRole } from '../../formats/exporting/export-role';
import { Output } from '../../formats/exporting/output';
import { paragraphs, promptOf, section } from '../../formats/exporting/prompt';
import { isCovered } from '../../tools/algebra';
import type { Needs } from './needs';
import type { Candidate } from './rank';
import type { Teammate } from './teammates';
import { toolNotes } from './wording';

export interface StaffedTeammate extends Teammate {
  agent?: string;
}

function code(text: string): string {
  return `\`${text}\``;
}

function described(subject: string, description: string | undefined): string {
  return description ? `${subject}: ${description}` : subject;
}

/** The prompt that exports write, so that a role says the same wherever it runs. */
function instructionsOf({ document, manifest, disciplines }: Needs): string | undefined {
  if (!document.kind?.hasLineage || manifest === undefined) return undefined;
  const role = toExportRole(manifest, false, () => undefined, disciplines);
  return paragraphs(role.description, promptOf(role, new Output({ label: 'Starting context' })));
}

function limitLines({ limits = {}, refused }: Needs, candidate: Candidate): string[] {
  const { allowed, denied = [] } = limits;
  const banned = new Set([...denied, ...refused.map(({ tool }) => tool), ...candidate.withhold]);
  const usable = allowed?.filter((tool) => !isCovered(tool, [...banned]));
  const lines: string[] = [];
  if (usable?.length === 0) lines.push('Use no tools.');
  else if (usable && !usable.includes('*')) lines.push(`Use only ${usable.map(code).join(', ')}.`);
  if (banned.size > 0) lines.push(`Never use ${[...banned].map(code).join(', ')}.`);
  return lines;
}

/** What an agent is told as it takes a role that has no errors, in Markdown. */
export function startingContext(
  needs: Needs,
  candidate: Candidate,
  teammates: StaffedTeammate[],
): string {
  const { document, mplp, capabilities, tools } = needs;
  const abilities = capabilities.map(({ name, category, description }) =>
    described(category ? `${name} (${category})` : name, description),
  );
  const toolLines = tools.map((tool) =>
    described(code(tool.tool), [tool.tier, ...toolNotes(tool)].join('; ')),
  );
  const team = teammates.map(({ verb, other, agent, description }) =>
    described(`${verb} ${code(other.name)}${agent ? ` (agent ${code(agent)})` : ''}`, description),
  );
  return paragraphs(
    `# ${textAt(mplp, ['roleName']) || document.name}`,
    `You are ${code(candidate.agent)}, in the role ${code(document.name)}.`,
    instructionsOf(needs),
    ...section('Capabilities', abilities),
    ...section('Tools', toolLines),
    ...section('Tool limits', limitLines(needs, candidate)),
    ...section('Team', team),
  );
}
