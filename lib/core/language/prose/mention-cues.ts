// Whether a word that equals an item's name is meant as that name, by what stands around it.

/** The text on a word's line, before and after it. */
export interface Around {
  before: string;
  after: string;
  isInCode: boolean;
}

export type NamedKind = 'agent' | 'skill' | 'command';

/** `sure` cues, such as a slash, also reach into other projects. */
export type Cue = 'sure' | 'likely' | undefined;

const NOUNS: Record<NamedKind, string> = {
  agent: '(?:sub-?)?agent|role',
  skill: 'skill',
  command: '(?:slash )?command',
};

const byKind = (source: (noun: string) => string): Record<NamedKind, RegExp> => ({
  agent: new RegExp(source(NOUNS.agent), 'i'),
  skill: new RegExp(source(NOUNS.skill), 'i'),
  command: new RegExp(source(NOUNS.command), 'i'),
});

const NOUN_AFTER = byKind((noun) => `^[\`*"']* (?:${noun})\\b`);
const NOUN_BEFORE = byKind((noun) => `\\b(?:${noun})s?[*:]* +[\`*"']+$`);
const OTHER_NOUN =
  /^[`*"']* (field|flag|key|label|tag|mode|package|tool|branch|folder|directory|file|job|script|step|option|property|value|phase|status|type|workflow|plugin|server|library|cli)s?\b/i;

/** `subagent_type="…"`, `Task(…)` and their like, after which any spelling of the name counts. */
const CALLS: Record<NamedKind, RegExp> = {
  agent: /\b((sub)?agent_?(type|name)\\?["'`*]* ?[:=]|(Task|Agent|runSubagent)\() ?\\?["'`]?$/i,
  skill: /\bSkill\((skill ?[:=] ?)?\\?["']?$|\bskill\\?["']? ?[:=] ?\\?["']$/,
  command: /\bSlashCommand\(["']?\/?$/,
};

export function isCall(kind: NamedKind, { before }: Around): boolean {
  return CALLS[kind].test(before);
}

function hasSign(kind: NamedKind, { before, after, isInCode }: Around): boolean {
  const isRoute = /\b(GET|POST|PUT|PATCH|DELETE|endpoint|route|path) +`?\/$|["']\/$/i.test(before);
  if (kind === 'agent') return /(^|[^\w.])@(agent-)?$/.test(before) && !after.startsWith('(');
  if (/(^|[\s`(*[|])\/$/.test(before)) return !isRoute && !(isInCode && before.trim() !== '/');
  return kind === 'skill' && /(^|[\s`(])\$$/.test(before) && !isInCode;
}

function isMarked({ before, after }: Around): boolean {
  return (
    (before.endsWith('`') && after.startsWith('`')) ||
    (before.endsWith('**') && after.startsWith('**'))
  );
}

/** How a name that is written as the item has it is set off from plain English. */
export function cueFor(kind: NamedKind, name: string, around: Around): Cue {
  const { before, after, isInCode } = around;
  // Part of a path, an address or a file's name.
  if (/^(\/|\.\w)/.test(after)) return undefined;
  if (isCall(kind, around) || hasSign(kind, around)) return 'sure';
  if (/[/\\.$@#=-]$/.test(before) || OTHER_NOUN.test(after)) return undefined;

  const parts = name.split(/[-_: ]+|(?<=[a-z])(?=[A-Z])/).length;
  const hasNoun = NOUN_AFTER[kind].test(after) || NOUN_BEFORE[kind].test(before);
  if (name.includes(':') && !name.includes(' ')) return 'sure';
  if (hasNoun && parts > 1) return name.includes(' ') ? 'likely' : 'sure';
  if (hasNoun) return kind === 'agent' || isMarked(around) ? 'likely' : undefined;
  if (name.includes(' '))
    return isMarked(around) || isAddressed(around) || parts > 3 ? 'likely' : undefined;
  if (kind === 'agent') return parts > 1 || isMarked(around) ? 'likely' : undefined;
  return !isInCode && parts > 1 && (isMarked(around) || parts > 2) ? 'likely' : undefined;
}

function isAddressed({ before }: Around): boolean {
  return /\b(ask|call|consult|invoke|use|(delegate|hand off|hand over|escalate|switch) to) (the )?["']?$/i.test(
    before,
  );
}

/** The same for another spelling of it, such as "Code Reviewer" for `code-reviewer`. */
export function cueForSpelling(kind: NamedKind, written: string, around: Around): Cue {
  if (isCall(kind, around)) return 'sure';
  if (kind !== 'agent' || around.isInCode || !/^\p{Lu}.*\p{Lu}/u.test(written)) return undefined;
  return NOUN_AFTER.agent.test(around.after) || hasSign(kind, around) || isAddressed(around)
    ? 'likely'
    : undefined;
}
