import { aliasesOf, toolJudge, type Applicant } from './applicant';
import { plainSpelling } from './capabilities';
import type { Needs } from './needs';

/** How one agent fits one role. */
export interface Candidate {
  agent: string;
  /** It has every capability. Tools can be given to it, and capabilities cannot. */
  qualified: boolean;
  /** The ids of capabilities, and the tools of the `necessary` tier and of the others. */
  lacks: { capabilities: string[]; necessary: string[]; optional: string[] };
  /** Its tools that the role does not permit. */
  withhold: string[];
  /** Its tools that the role permits only in part. */
  restrict: string[];
}

function compareCosts(a: readonly number[], b: readonly number[]): number {
  const deciding = a.findIndex((cost, index) => cost !== b[index]);
  return (a[deciding] ?? 0) - (b[deciding] ?? 0);
}

/** Up to `most` agents, the best fit first. Equal ones keep their order. */
export function rankAgents(
  needs: Needs,
  applicants: readonly Applicant[],
  most: number,
): Candidate[] {
  if (!needs.limits) return [];
  const judge = toolJudge(needs, needs.limits);
  const tools = needs.tools.map((tool) => ({ ...tool, aliases: aliasesOf(tool) }));
  const wanted = needs.capabilities.map(({ id, name }) => ({
    id,
    spellings: [id, name].map(plainSpelling),
  }));

  const screened = applicants.map((applicant) => ({
    applicant,
    unable: wanted.filter(
      ({ spellings }) => !spellings.some((text) => applicant.capabilities.has(text)),
    ),
  }));
  // Comparing tools is the slow part, and cannot help an agent that enough others beat already.
  const shortfalls = screened.map(({ unable }) => unable.length).sort((a, b) => a - b);
  const shortlist = screened.filter(
    ({ unable }) => unable.length <= (shortfalls[most - 1] ?? Infinity),
  );

  const fits = shortlist.map(({ applicant: { agent, toolSpellings, covers }, unable }) => {
    const missing = tools.filter(
      ({ tool, aliases }) => !covers(tool) && !aliases.some((alias) => toolSpellings.has(alias)),
    );
    const necessary = missing.filter(({ tier }) => tier === 'necessary');
    const optional = missing.filter(({ tier }) => tier !== 'necessary');
    const candidate: Candidate = {
      agent: agent.name,
      qualified: unable.length === 0,
      lacks: {
        capabilities: unable.map(({ id }) => id),
        necessary: necessary.map(({ tool }) => tool),
        optional: optional.map(({ tool }) => tool),
      },
      withhold: agent.tools.filter((tool) => judge(tool) === 'withhold'),
      restrict: agent.tools.filter((tool) => judge(tool) === 'restrict'),
    };
    const costs = [
      unable.length,
      necessary.length,
      optional.reduce((sum, { priority = 1 }) => sum + priority, 0),
      candidate.withhold.length + candidate.restrict.length,
    ];
    return { candidate, costs };
  });
  return fits
    .sort((a, b) => compareCosts(a.costs, b.costs))
    .slice(0, most)
    .map(({ candidate }) => candidate);
}
