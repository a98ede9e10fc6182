import { remember } from '../../document/remember';
import { quote } from '../../document/wording';
import type { Analysis } from '../../language/analysis';
import type { RoleDocument } from '../../language/role-document';
import { activationOrder, type Blocker, type Standing } from './activation-order';
import type { Agent } from './agents';
import { toApplicant, type Applicant } from './applicant';
import { meetsQuery, type Capability, type RoleQuery } from './capabilities';
import { needsOf, unassignableAs, type Needs } from './needs';
import type { Provision } from './provision';
import { rankAgents, type Candidate } from './rank';
import { startingContext } from './starting-context';
import { teammatesByRole, type Teammate } from './teammates';
import { nameSome } from './wording';

export interface RoleOverview extends Standing {
  id: string;
  name: string;
  /** False for a role that is listed only because one that the search found requires it. */
  found: boolean;
  capabilities: Capability[];
  agent: string | null;
}

/** Programs rely on this shape. */
export interface RoleAssignment extends RoleOverview, Provision {
  candidates: Candidate[];
  /** How many agents rank below the candidates. */
  outranked: number;
  context: string | null;
}

const MOST_CANDIDATES = 20;
const BY_NAME = new Intl.Collator('en', { numeric: true });

/** MPLP's assignment flow over a workspace as it is now. Without agents, it leaves them out. */
export class Assignment {
  private readonly applicants?: Applicant[];
  private teammates?: Map<string, Teammate[]>;
  private readonly needs = remember((role: RoleDocument): Needs => needsOf(this.analysis, role));
  private readonly ranking = remember((role: RoleDocument): Candidate[] =>
    rankAgents(this.needs(role), this.applicants ?? [], MOST_CANDIDATES),
  );

  constructor(
    private readonly analysis: Analysis,
    agents?: readonly Agent[],
  ) {
    this.applicants = agents?.map(toApplicant);
  }

  /** The roles that a search finds and those that they require, by step, the blocked ones last. */
  overview(query: RoleQuery = {}): RoleOverview[] {
    const found = this.analysis
      .roles()
      .filter((role) => meetsQuery(this.needs(role).capabilities, query));
    const rank = ({ step }: RoleOverview): number => step ?? Number.MAX_SAFE_INTEGER;
    return this.standingsOf(found).sort(
      (a, b) => rank(a) - rank(b) || BY_NAME.compare(a.name, b.name),
    );
  }

  /** Undefined for a role that is gone, or that no agent can take. */
  role(id: string): RoleAssignment | undefined {
    const role = this.analysis.document(id);
    const overview = role && this.standingsOf([role]).find(({ found }) => found);
    return overview && this.inFull([overview])[0];
  }

  inFull(overviews: readonly RoleOverview[]): RoleAssignment[] {
    return overviews.flatMap((overview) => {
      const role = this.analysis.document(overview.id);
      if (!role) return [];
      const { tools, refused } = this.needs(role);
      const candidates = this.ranking(role);
      const outranked =
        candidates.length > 0 ? (this.applicants?.length ?? 0) - candidates.length : 0;
      return { ...overview, tools, refused, candidates, outranked, context: this.contextOf(role) };
    });
  }

  private standingsOf(roles: readonly RoleDocument[]): RoleOverview[] {
    const found = new Set(roles.filter((role) => !unassignableAs(role)));
    const standings = activationOrder(this.analysis, [...found], (role) => this.blockersOf(role));
    return [...standings].map(([role, standing]) => ({
      id: role.id,
      name: role.name,
      found: found.has(role),
      agent: this.chosenFor(role)?.agent ?? null,
      ...standing,
      capabilities: this.needs(role).capabilities,
    }));
  }

  private chosenFor(role: RoleDocument): Candidate | undefined {
    if (unassignableAs(role) || this.needs(role).errors.length > 0) return undefined;
    const [best] = this.ranking(role);
    return best?.qualified ? best : undefined;
  }

  private blockersOf(role: RoleDocument): Blocker[] {
    const { errors } = this.needs(role);
    if (errors.length > 0) {
      return errors.map(({ file, line, message }) => ({
        kind: 'error',
        message: `${message} (${quote(file)}, line ${line})`,
      }));
    }
    if (!this.applicants || this.chosenFor(role)) return [];
    const [nearest] = this.ranking(role);
    const message = nearest
      ? `No agent has every capability. The nearest, ${quote(nearest.agent)}, lacks ${nameSome(nearest.lacks.capabilities)}.`
      : 'There are no agents.';
    return [{ kind: 'no-agent', message }];
  }

  private contextOf(role: RoleDocument): string | null {
    const chosen = this.chosenFor(role);
    if (!chosen) return null;
    this.teammates ??= teammatesByRole(this.analysis);
    const teammates = (this.teammates.get(role.id) ?? [])
      .filter(({ other }) => !unassignableAs(other))
      .map((teammate) => ({ ...teammate, agent: this.chosenFor(teammate.other)?.agent }));
    return startingContext(this.needs(role), chosen, teammates);
  }
}

/** The names of the roles that can start, a list for each step. */
export function stepsOf(roles: readonly RoleOverview[]): string[][] {
  const steps: string[][] = [];
  for (const { step, name } of roles) if (step !== null) (steps[step - 1] ??= []).push(name);
  return steps;
}
