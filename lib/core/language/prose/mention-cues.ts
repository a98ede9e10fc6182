// Whether a word that equals an item's name is meant as that name, by what stands around it.

/** The text on a word's line, before and after it. */
export interface Around {
  before: string;
  after: string;
  isInCode: boolean;
}

export type NamedKind = 'agent' | 'skill' | 'command';

/** A `sure` cue also finds items of other projects, such as another plugin's. */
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

/** A word for somebody, such as "reviewer". Words such as `plan` and `qa` are values as often as agents. */
const PERSON = /(\w{3}(er|or|ist|yst|ant)|architect|critic|expert|lead)$/i;
const ADDRESS =
  /\b(ask|call|consult|invoke|spawn|use|(delegate|hand ?off|hand over|escalate|route|switch) to) (the )?[`*"']*$/i;

/** `subagent_type="…"`, `Task(…)` and their like, after which any spelling of the name counts. */
const CALLS: Record<NamedKind, RegExp> = {
  agent: /\b((sub)?agent_?(type|name)\\?["'`*]* ?[:=]|(Task|Agent|runSubagent)\() ?\\?["'`]?$/i,
  skill: /\bSkill\((skill ?[:=] ?)?\\?["']?$|\bskill\\?["']? ?[:=] ?\\?["']$/,
  command: /\bSlashCommand\(["']?\/?$/,
};

function isCall(kind: NamedKind, { before }: Around): boolean {
  return CALLS[kind].test(before);
}

function hasSign(kind: NamedKind, { before, after, isInCode }: Around): boolean {
  if (kind === 'agent') return /(^|[^\w.])@(agent-)?$/.test(before) && !after.startsWith('(');
  if (!/(^|[\s`(*[|])\/$/.test(before))
    return kind === 'skill' && /(^|[\s`(])\$$/.test(before) && !isInCode;
  const isRoute = /\b(GET|POST|PUT|PATCH|DELETE|endpoint|route|path) +`?\/$/i.test(before);
  // In code, a slash mostly starts a path.
  return !isRoute && (!isInCode || /(^\s*|\brun(ning)?:? `?)\/$/i.test(before));
}

function isMarked({ before, after }: Around): boolean {
  return (
    (before.endsWith('`') && after.startsWith('`')) ||
    (before.endsWith('**') && after.startsWith('**'))
  );
}

/** A step of a flow, such as `a -> b`. */
function isStep({ before, after }: Around): boolean {
  return /(->|→) $/.test(before) || /^ (->|→)/.test(after);
}

/** All that a table's cell or a list's entry holds. */
function standsAlone({ before, after }: Around): boolean {
  return /(\||^ *[-*]) +$/.test(before) && /^ *(\||\r?\n|$)/.test(after);
}

function isFolderOfSkill({ before, after }: Around): boolean {
  return /(^|[\s`(])skills\/$/.test(before) && /^\/?([\s`)]|$)/.test(after);
}

/** "Ask reviewer" names an agent, while "ask the reviewer" may mean anybody. */
function isAddressedByName({ before }: Around): boolean {
  return ADDRESS.test(before) && !/the $/i.test(before);
}

function isOneWordAgent(name: string, around: Around): boolean {
  const isAddressed = isAddressedByName(around);
  if (!PERSON.test(name))
    return isMarked(around) && isAddressed && !/\b(use|call) \S*$/i.test(around.before);
  // Without marks, it may begin a longer term, such as "developer tools".
  const endsTerm = /^([^ ]| [^a-z]| (and|or|to|for|with|when|if|only|after|before)\b|$)/.test(
    around.after,
  );
  return isMarked(around) || (endsTerm && (isAddressed || isStep(around)));
}

/** Whether a name with no sign, call or noun beside it stands out from plain English. */
function standsOut(kind: NamedKind, name: string, parts: number, around: Around): boolean {
  if (name.includes(' ')) return isMarked(around) || ADDRESS.test(around.before) || parts > 3;
  if (kind === 'agent') return parts > 1 || isOneWordAgent(name, around);
  if (parts === 1) return false;
  if (isMarked(around) || isStep(around)) return true;
  return !around.isInCode && (parts > 2 || standsAlone(around) || /\bsee $/i.test(around.before));
}

/** How a name that is written as the item has it is set off from plain English. */
export function cueFor(kind: NamedKind, name: string, around: Around): Cue {
  const { before, after } = around;
  if (kind === 'skill' && isFolderOfSkill(around)) return 'likely';
  // Part of a path, an address, a file's name or a pattern of names.
  if (/^(\/|\.\w|-[*<{[\\])/.test(after)) return undefined;
  if (isCall(kind, around)) return 'sure';

  const parts = name.split(/[-_: ]+|(?<=[a-z])(?=[A-Z])/).length;
  // Clients have one-word commands of their own, which a far namesake must not take.
  if (hasSign(kind, around)) return parts > 1 || kind === 'agent' ? 'sure' : 'likely';
  if (/[/\\.$@#=-]$/.test(before) || OTHER_NOUN.test(after)) return undefined;
  if (name.includes(':') && !name.includes(' ')) return 'sure';

  const hasNoun = NOUN_AFTER[kind].test(after) || NOUN_BEFORE[kind].test(before);
  if (hasNoun && parts > 1) return name.includes(' ') ? 'likely' : 'sure';
  if (hasNoun) return kind === 'agent' || isMarked(around) ? 'likely' : undefined;
  return standsOut(kind, name, parts, around) ? 'likely' : undefined;
}

/** The same for another spelling of it, such as "Code Reviewer" for `code-reviewer`. */
export function cueForSpelling(kind: NamedKind, written: string, around: Around): Cue {
  if (isCall(kind, around)) return 'sure';
  if (kind !== 'agent' || around.isInCode || !/^\p{Lu}.*\p{Lu}/u.test(written)) return undefined;
  // "Use CodeMap" and "use DEBUG" are said of products and flags.
  const isAddressed =
    ADDRESS.test(around.before) && (written.includes(' ') || !/\buse \S*$/i.test(around.before));
  return NOUN_AFTER.agent.test(around.after) || hasSign(kind, around) || isAddressed
    ? 'likely'
    : undefined;
}
