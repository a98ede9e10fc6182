import { isMap, valueAt, type Path, type Value } from '../../document/value';
import { quote } from '../../document/wording';
import { followed, type Loosening, type Renames } from '../../formats/client';
import { covers, overlaps } from '../../tools/algebra';

const PERMISSION: Path = ['permission'];
const ACTIONS = ['deny', 'ask', 'allow'];

/** What OpenCode does where an agent says nothing. */
const DEFAULTS: Value = {
  '*': 'allow',
  external_directory: 'ask',
  doom_loop: 'ask',
  read: { '*.env': 'ask', '*.env.*': 'ask', '*.env.example': 'allow' },
};

interface Rule {
  key: string;
  pattern: string;
  /** An index of `ACTIONS`. */
  trust: number;
}

function entriesOf(setting: Value | undefined): [string, Value][] {
  if (setting === undefined || setting === null) return [];
  return isMap(setting) ? Object.entries(setting) : [['*', setting]];
}

function trustOf(action: Value): number {
  const index = ACTIONS.findIndex((known) => known === action);
  // A word that is unknown cannot be shown to hold anything back.
  return index < 0 ? ACTIONS.indexOf('allow') : index;
}

function rulesOf(fields: Value | undefined): Rule[] {
  const settings = [...entriesOf(DEFAULTS), ...entriesOf(valueAt(fields, PERMISSION))];
  return settings.flatMap(([key, setting]) =>
    entriesOf(setting).map(([pattern, action]) => ({ key, pattern, trust: trustOf(action) })),
  );
}

/** OpenCode's `*` matches anything, as it does in a command. */
function relates(relation: typeof covers, first: Rule, second: Rule): boolean {
  return (
    relation(first.key, second.key) && relation(`Bash(${first.pattern})`, `Bash(${second.pattern})`)
  );
}

/** Leaves out the rules that a later one wholly replaces. */
function inForce(rules: Rule[]): Rule[] {
  return rules.filter(
    (rule, index) => !rules.slice(index + 1).some((other) => relates(covers, other, rule)),
  );
}

/** The earlier rules that no longer hold, each with the more trusting one that now wins. */
function overruled(earlier: Rule[], later: Rule[]): Map<Rule, Rule> {
  const lastCovering = (rule: Rule): number =>
    later.findLastIndex((other) => relates(covers, other, rule));
  const settledAt = new Map(earlier.map((rule) => [rule, lastCovering(rule)]));
  const found = new Map<Rule, Rule>();

  later.forEach((rule, index) => {
    const grantedAt = earlier.findLastIndex(
      (other) => other.trust >= rule.trust && relates(covers, other, rule),
    );
    const beaten = earlier
      .slice(grantedAt + 1)
      .filter((other) => other.trust < rule.trust && (settledAt.get(other) ?? 0) <= index)
      .filter((other) => relates(overlaps, other, rule));
    for (const other of beaten) found.set(other, rule);
  });
  return found;
}

function describe(strict: Rule, loose: Rule): Loosening {
  const key = relates(covers, loose, strict) || loose.key === '*' ? strict.key : loose.key;
  const pattern = relates(covers, strict, loose) ? loose.pattern : strict.pattern;
  const what = quote(key) + (pattern === '*' ? '' : ` for ${quote(pattern)}`);
  const [before = '', after = ''] = [ACTIONS[strict.trust], ACTIONS[loose.trust]];
  const detail = `OpenCode’s permission ${what} goes from ${quote(before)} to ${quote(after)}.`;
  return { path: [...PERMISSION, key], detail, before, after };
}

/** Where OpenCode's `permission` trusts an agent more. The last match wins, so order counts too. */
export function permissionChanges(
  before: Value | undefined,
  after: Value | undefined,
  renames: Renames,
): Loosening[] {
  const later = rulesOf(after);
  const agents = later.filter(({ key }) => key === 'task').map(({ pattern }) => pattern);
  const earlier = rulesOf(before).map((rule) =>
    rule.key === 'task' ? { ...rule, pattern: followed(rule.pattern, renames, agents) } : rule,
  );
  if (JSON.stringify(earlier) === JSON.stringify(later)) return [];
  const changes = Array.from(overruled(inForce(earlier), inForce(later)), ([strict, loose]) =>
    describe(strict, loose),
  );
  return [...new Map(changes.map((change) => [change.detail, change])).values()];
}
