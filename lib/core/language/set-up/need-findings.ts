import type { RuleId } from '../../catalogue/catalogue';
import { CANONICAL_CLIENT } from '../../clients/clients';
import { claimsOf, clientById } from '../../clients/formats';
import { folderOf, stemOf } from '../../document/file-path';
import type { Finding, Fix } from '../../document/problem';
import { listAt, textAt } from '../../document/value';
import { joinWords, nearest, quote } from '../../document/wording';
import { NO_NEIGHBOURS } from '../../formats/format';
import type { Need } from '../../formats/items/need';
import { skillFolderOf } from '../../formats/items/skills';
import { toRoleName } from '../../formats/role-name';
import { setFix } from '../../schema/type-finding';
import type { RoleDocument } from '../role-document';
import { patternFromTop, type Survey } from './survey';
import { withName } from './with-name';

/** Agents that several clients bring along, so that naming one leaves nothing missing. */
const BUILT_IN_AGENT = /^(\*|agent|ask|edit|plan|explore|general-purpose|)$/i;

export function isBuiltInAgent(name: string, client: string | undefined): boolean {
  const own = clientById(client ?? CANONICAL_CLIENT.id)?.builtInAgents ?? [];
  return BUILT_IN_AGENT.test(name) || own.includes(name);
}

/** Whether a file that cannot be read may hold what is needed. That file's fault is then the only one. */
export function mayHold(path: string, { wants, target }: Need): boolean {
  const name = toRoleName(target.slice(target.lastIndexOf(':') + 1));
  const isNamed = [stemOf(path), skillFolderOf(path)].some((own) => toRoleName(own) === name);
  return claimsOf(path, NO_NEIGHBOURS).some(
    ({ format }) => format.item === wants && (format.entries !== undefined || isNamed),
  );
}

/** Whether a need that leads nowhere in the workspace surely leads nowhere at all. */
export function isMissing(
  need: Need,
  { native }: RoleDocument,
  survey: Survey | undefined,
): boolean {
  const { wants, target, isOptional, isPattern } = need;
  if (!survey || isOptional) return false;
  const client = native?.format.client;
  if (wants === 'agent') return !isBuiltInAgent(target, client);
  // An editor's extensions name their tools as servers do, after `publisher.extension`.
  if (wants === 'server')
    return !target.includes('.') && !clientById(client)?.builtInServers?.includes(target);
  if (wants === 'skill') return true;
  if (isPattern) return survey.unmatched?.includes(target) ?? false;
  // Every Markdown file of a repository is read, wherever the workspace came from.
  return survey.absent?.includes(target) ?? (wants === 'file' && target.endsWith('.md'));
}

function warning(
  rule: RuleId,
  { path, excerpt, onKey }: Need,
  message: string,
  fix?: Fix,
): Finding {
  return { rule, severity: 'warning', path, excerpt, onKey, message, fix };
}

const ADVICE: Record<Need['type'], string> = {
  delegates: 'so it cannot be called',
  handoff: 'so this handoff leads nowhere',
  runs: 'so it cannot be run',
  uses: 'so it cannot be used',
  imports: 'so nothing is imported',
};

/** `names` are those that it could have meant. */
export function missingFinding(
  need: Need,
  { parsed, native }: RoleDocument,
  names: readonly string[],
): Finding {
  const { type, wants, target, path, isPattern, isByTool } = need;
  if (isPattern) return warning('glob/no-match', need, `${quote(target)} matches no file.`);
  if (wants === 'file' || wants === 'plugin') {
    const message = `There is no ${wants === 'file' ? 'file' : 'folder'} ${quote(target)}, ${ADVICE[type]}.`;
    return warning('reference/missing-file', need, message);
  }

  const near = target.length < 4 ? undefined : nearest(target, names);
  // `api-v2` is no misspelling of `api-v1`.
  const meant = near?.replace(/\d/g, '') === target.replace(/\d/g, '') ? undefined : near;
  const written = textAt(parsed.value, path);
  const fix =
    meant === undefined || written === undefined
      ? undefined
      : {
          ...setFix(`Change to ${meant}`, path, withName(written, wants, target, meant)),
          // The agent could then call another, or use a server.
          givesAccess: !need.isRule && (type === 'delegates' || wants === 'server'),
        };
  const advice = meant === undefined ? '' : ` Did you mean ${quote(meant)}?`;
  if (wants !== 'server') {
    const message = `There is no ${wants} ${quote(target)} in this workspace, ${ADVICE[type]}.${advice}`;
    return warning(`reference/missing-${wants}`, need, message, fix);
  }

  const message = `Nothing in this workspace declares a server ${quote(target)}.${advice || ' It works only for those who have it in their personal settings.'}`;
  // A collection's agent is copied into projects that have their own servers.
  const isDoubtful = isByTool && meant === undefined && !native?.context.claim;
  return {
    ...warning('mcp/undeclared-server', need, message, fix),
    severity: isDoubtful ? 'info' : 'warning',
  };
}

/** A skill that is there, and that the agent which names it still does not get. */
export function unusableSkill(
  need: Need,
  { native }: RoleDocument,
  skill: RoleDocument,
  offeredTo: (client: string) => boolean,
): Finding[] {
  if (need.wants !== 'skill' || need.isOptional || !native?.context.claim) return [];
  const { client, label } = native.format;
  if (skill.native?.draft?.isManual) {
    const message = `The skill ${quote(need.target)} has \`disable-model-invocation\`, so ${label} does not preload it.`;
    return [warning('reference/manual-skill', need, message)];
  }
  if (offeredTo(client) || !skill.native?.context.claim) return [];
  const message = `${label} does not load the skill ${quote(need.target)} from ${quote(folderOf(skill.native.context.source.path))}, so it cannot be used.`;
  return [warning('reference/missing-skill', need, message)];
}

/** A rule or a skill that waits for files which the repository does not have. */
export function unmatchedPatterns(
  { native, parsed }: RoleDocument,
  survey: Survey | undefined,
): Finding[] {
  const [patterns = [], list] = [native?.draft?.filePatterns, native?.format.sources?.filePatterns];
  const claim = native?.context.claim;
  if (!list || !claim || !survey?.unmatched) return [];
  const idle = patterns.filter((pattern) =>
    survey.unmatched?.includes(patternFromTop(pattern, claim.project) ?? ''),
  );
  const isNeverUsed = idle.length === patterns.length && native.draft?.type !== 'always-rule';

  const [first] = idle;
  if (first === undefined) return [];
  const index = listAt(parsed.value, list).indexOf(first);
  const subject = `${joinWords(idle.map(quote))} ${idle.length > 1 ? 'match' : 'matches'}`;
  const hint = idle.every((pattern) => pattern.includes('/'))
    ? ''
    : ' Without `**/`, a pattern matches only at the project’s top.';
  return [
    {
      rule: 'glob/no-match',
      severity: isNeverUsed ? 'warning' : 'info',
      path: index < 0 ? list : [...list, index],
      message: `${subject} no file${isNeverUsed ? ', so this never loads' : ''}.${hint}`,
    },
  ];
}
