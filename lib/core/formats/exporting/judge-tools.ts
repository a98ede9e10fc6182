import { joinWords, quote } from '../../document/wording';
import { gainsBetween } from '../../permissions/gains';
import { plainGrants } from '../../permissions/grants';
import { listPolicy } from '../../permissions/list-rules';
import { TooManyRulesError } from '../../permissions/overlaps';
import { isCovered, permits, type ToolLimits } from '../../tools/algebra';
import { COMMON_TOOLS, parseTool } from '../../tools/tool-name';
import { hasLimits, touchesDenial, wantedTools } from './choose-tools';
import type { ExportRole } from './export-role';
import { FIELD } from './fields';
import type { Output } from './output';

/** What a client really lets an agent use. */
export interface Offer {
  tools: readonly string[];
  /** The client enforces these denials within `tools`. */
  except?: readonly string[];
  /** Servers whose own entry filters their tools down to the role's. */
  filtered?: readonly string[];
  /** Why it offers more than the role allows. */
  whyMore?: string;
  /** Tools that cannot be taken away, each with the canonical tool that it resembles, if any. */
  housekeeping?: Record<string, string | undefined>;
  /** The client has no list of tools, and also gives those not named here. */
  open?: boolean;
}

function list(tools: readonly string[]): string {
  const names = [...new Set(tools)].map(quote);
  return joinWords(
    names.length > 12 ? [...names.slice(0, 10), `${names.length - 10} more`] : names,
  );
}

interface Excess {
  /** What the client lets through although the role denies it, and although the role leaves it out. */
  refused: string[];
  unlisted: string[];
}

function excessOf(limits: ToolLimits, offered: ToolLimits): Excess {
  const gains = gainsBetween(listPolicy(plainGrants(limits)), listPolicy(plainGrants(offered))).map(
    ({
      before: {
        because: [rule],
      },
      after,
    }) => {
      const given = after.because.at(-1)?.entry ?? '*';
      return { tool: given === '*' ? (rule?.entry ?? given) : given, isDenied: !rule?.lack };
    },
  );
  const refused = new Set(gains.flatMap(({ tool, isDenied }) => (isDenied ? tool : [])));
  return {
    refused: [...refused],
    unlisted: gains.flatMap(({ tool }) => (refused.has(tool) ? [] : tool)),
  };
}

const MOST_REMEMBERED = 256;
const knownExcesses = new Map<string, Excess>();

/** The agents of a set-up mostly share a few lists of tools. */
function rememberedExcessOf(limits: ToolLimits, offered: ToolLimits): Excess {
  const key = JSON.stringify([limits, offered]);
  const excess = knownExcesses.get(key) ?? excessOf(limits, offered);
  if (knownExcesses.size >= MOST_REMEMBERED) knownExcesses.clear();
  knownExcesses.set(key, excess);
  return excess;
}

/** Most offers are entries of the role's own list, with nothing denied, and so need no search. */
function isPlainlyWithin({ allowed, denied = [] }: ToolLimits, tools: readonly string[]): boolean {
  return denied.length === 0 && tools.every((tool) => allowed?.includes(tool));
}

function reportExcess({ limits }: ExportRole, out: Output, offer: Offer): void {
  const resembled = Object.values(offer.housekeeping ?? {}).flatMap((tool) =>
    tool && touchesDenial(limits, tool) ? tool : [],
  );
  const allowed = [...offer.tools, ...resembled];
  if (isPlainlyWithin(limits, allowed)) return;
  let excess: Excess;
  try {
    excess = rememberedExcessOf(limits, { allowed, denied: [...(offer.except ?? [])] });
  } catch (error) {
    if (!(error instanceof TooManyRulesError)) throw error;
    return out.report(
      FIELD.allowed,
      'widened',
      'The role’s patterns overlap in too many ways to tell whether the agent gets more.',
    );
  }
  const { refused, unlisted } = excess;
  const why = offer.whyMore ?? `${out.label} cannot limit it further.`;
  if (refused.length > 0)
    out.report(FIELD.denied, 'widened', `The agent can use ${list(refused)}. ${why}`);
  if (unlisted.length > 0)
    out.report(FIELD.allowed, 'widened', `The agent can use ${list(unlisted)}. ${why}`);
}

function reportShortfall(
  role: ExportRole,
  out: Output,
  { tools, filtered = [], except = [], open }: Offer,
): void {
  const { limits } = role;
  const field = limits.allowed ? FIELD.allowed : FIELD.denied;
  const partlyDenied = limits.allowed
    ? []
    : (limits.denied ?? []).map((tool) => parseTool(tool).name);
  const sideEffects = [...partlyDenied, ...except.map((tool) => parseTool(tool).name)];
  const wanted = [...wantedTools(role), ...sideEffects.filter((tool) => permits(limits, tool))];
  const missing = wanted.filter(
    (tool) => !isCovered(tool, [...tools, ...filtered]) || isCovered(tool, except),
  );

  if (missing.length > 0) {
    out.report(
      field,
      'approximated',
      `Narrowed: ${list(missing)} left out, as ${out.label} lacks that or would grant more with it.`,
    );
  }
  if (!limits.allowed && !open && tools.length > 0) {
    const absent = COMMON_TOOLS.filter(
      (tool) => permits(limits, tool) && !isCovered(tool, tools) && !missing.includes(tool),
    );
    out.report(
      field,
      'approximated',
      `Narrowed to a list of the other tools, which leaves out ${list([...absent, 'mcp__*'])} (servers from outside the role).`,
    );
  }
}

/** Compares what a client offers with what the role allows, and reports on both tool lists. */
export function judgeTools(role: ExportRole, out: Output, offer: Offer): void {
  const { limits } = role;
  out.report(FIELD.allowed, 'kept');
  out.report(FIELD.denied, 'kept');
  if (!hasLimits(limits)) return;
  reportExcess(role, out, offer);
  reportShortfall(role, out, offer);

  const always = Object.entries(offer.housekeeping ?? {}).flatMap(([name, like]) =>
    like && permits(limits, like) ? [] : name,
  );
  if (always.length > 0)
    out.report(
      limits.allowed ? FIELD.allowed : FIELD.denied,
      'approximated',
      `${out.label} always adds ${list(always)}.`,
    );
}

/** For instructions that reach whichever agent is at work, with all of its tools. */
export function judgeUnenforced(role: ExportRole, out: Output, whyMore: string): void {
  if (role.limits.allowed)
    out.report(FIELD.allowed, 'widened', `The agent can use any tool. ${whyMore}`);
  else out.report(FIELD.allowed, 'kept');
  if (role.limits.denied?.length)
    out.report(
      FIELD.denied,
      'widened',
      `The agent can use ${list(role.limits.denied)}. ${whyMore}`,
    );
}
