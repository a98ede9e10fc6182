import { textAt, valueAt } from '../../document/value';
import {
  absentTools,
  builtInRule,
  entriesIn,
  settingIn,
  type ClientPolicy,
  type PolicyAgent,
  type PolicyInput,
} from '../../formats/client-policy';
import { EDITING_TOOLS, outsideRootOf, plainPath, READING_TOOLS } from '../../permissions/call';
import type { Entry } from '../../permissions/grants';
import { entryRule, pathPattern, unlisted } from '../../permissions/list-rules';
import { globs, OUTSIDE_PROJECT, startingWith, type Pattern } from '../../permissions/pattern';
import type { Answer, Layer, Rule } from '../../permissions/policy';
import type { Origin } from '../../resolve/merge';
import { COMMON_TOOLS, parseTool } from '../../tools/tool-name';
import { claudeParts } from './call-parts';
import { MEMORY_TOOLS } from './edit-tools';

const SHELLS = ['Bash', 'Monitor'];
/** A rule about the first of each holds for all of them. */
const FAMILIES = [SHELLS, EDITING_TOOLS, READING_TOOLS];
const ASKING_TOOLS = [...SHELLS, ...EDITING_TOOLS, 'WebFetch', 'WebSearch', 'mcp__*'];

const READ_ONLY_COMMANDS = startingWith(
  ...'ls cat head tail wc grep pwd echo which diff stat du cd true'.split(' '),
  ...['status', 'diff', 'log', 'show'].map((command) => `git ${command}`),
);
const FILE_COMMANDS = startingWith(...'mkdir touch rm rmdir mv cp sed'.split(' '));
const PROTECTED = globs('**/.{git,claude,vscode,idea,husky}/**', '**/.mcp.json');

/** As in `.gitignore`: a name alone matches at any depth, and a folder takes in what it holds. */
function pathPatterns(scope: string): Pattern[] {
  const path = pathPattern(scope);
  const isAnchored =
    outsideRootOf(path) !== undefined || scope.startsWith('/') || path.includes('/');
  const source = isAnchored ? path : `**/${path}`;
  return globs(source, `${source}/**`);
}

function settingsRule(written: Entry, answer: Answer): Rule[] {
  const { name, scope } = parseTool(written.entry);
  const rule = entryRule(written, answer);
  const family = FAMILIES.find((tools) => tools.includes(name));
  if (answer === 'allow' && /^(mcp__)?\*/.test(name)) return [];
  if (!family) return [rule];
  if (scope === undefined || scope === '*') return [{ ...rule, inputs: undefined }];
  if (name !== family[0]) return [];
  return [
    { ...rule, tools: family, inputs: family === SHELLS ? rule.inputs : pathPatterns(scope) },
  ];
}

/** Claude Code heeds no pattern in an agent's lists, but for the agents that it may call. */
function listRule(written: Entry, answer: Answer): Rule {
  const { name } = parseTool(written.entry);
  return entryRule(name === 'Agent' ? written : { ...written, entry: name }, answer);
}

function agentLayer({ grants, fields, originOf, isInPlugin }: PolicyAgent): Layer {
  if (!grants) return [];
  const memory = {
    ...builtInRule(MEMORY_TOOLS, 'allow', '`memory` gives the agent this tool.'),
    origin: originOf(['memory']),
  };
  const served = (isInPlugin ? [] : grants.servers).map((name) => ({
    entry: `mcp__${name}`,
    origin: originOf(['mcpServers']),
  }));
  const listed = [...grants.allowed.filter(({ entry }) => entry !== 'mcp__*'), ...served];
  return [
    ...(valueAt(fields, ['memory']) ? [memory] : []),
    ...grants.denied.map((entry) => listRule(entry, 'deny')),
    ...grants.lists.flatMap(({ origin }) => [
      ...listed.map((entry) => listRule(entry, 'allow')),
      unlisted(origin),
    ]),
  ];
}

/** A project's mode that asks less holds for its subagents, whatever they say. */
function modeOf({ agent, settings }: PolicyInput): { mode: string; origin?: Origin } {
  const { value, origin } = settingIn(settings, ['permissions', 'defaultMode']) ?? {};
  const usual = { mode: textAt(value, []) ?? 'default', origin };
  const own = agent?.isInPlugin ? undefined : textAt(agent?.fields, ['permissionMode']);
  const isOverruled = /^(bypassPermissions|acceptEdits|auto)$/.test(usual.mode);
  return own === undefined || isOverruled
    ? usual
    : { mode: own, origin: agent?.originOf(['permissionMode']) };
}

function folderRules({ settings }: PolicyInput, tools: readonly string[]): Rule[] {
  return entriesIn(settings, ['permissions', 'additionalDirectories']).map(({ entry, origin }) => ({
    ...builtInRule(
      tools,
      'allow',
      'This folder counts as part of the project.',
      globs(`${plainPath(entry)}/**`),
    ),
    origin,
  }));
}

function settingsLayer(input: PolicyInput): Layer {
  const { mode, origin } = modeOf(input);
  const written = (answer: Answer): Rule[] =>
    entriesIn(input.settings, ['permissions', answer]).flatMap((entry) =>
      settingsRule(entry, answer),
    );
  const inMode = (name: string, ...rules: Rule[]): Rule[] =>
    mode === name ? rules.map((rule) => ({ origin, ...rule })) : [];
  const asksOutside = (tools: readonly string[]): Rule =>
    builtInRule(tools, 'ask', 'Claude Code asks about files outside the project.', OUTSIDE_PROJECT);

  const rules = [
    ...written('deny'),
    ...inMode('plan', builtInRule(EDITING_TOOLS, 'deny', 'In the mode `plan` no file is changed.')),
    ...written('ask'),
    ...inMode(
      'bypassPermissions',
      builtInRule(['*'], 'allow', 'In the mode `bypassPermissions` Claude Code asks nothing.'),
    ),
    builtInRule(
      EDITING_TOOLS,
      'ask',
      'Claude Code asks before it changes its own files, or git’s.',
      PROTECTED,
    ),
    ...written('allow'),
    ...inMode(
      'auto',
      builtInRule(['*'], 'allow', 'In the mode `auto` a model decides, and nobody is asked.'),
    ),
    ...folderRules(input, READING_TOOLS),
    ...inMode(
      'acceptEdits',
      ...folderRules(input, EDITING_TOOLS),
      asksOutside(EDITING_TOOLS),
      builtInRule(
        EDITING_TOOLS,
        'allow',
        'In the mode `acceptEdits` files are changed without a question.',
      ),
      builtInRule(
        SHELLS,
        'allow',
        'In the mode `acceptEdits` commands for files run without a question.',
        FILE_COMMANDS,
      ),
    ),
    asksOutside(READING_TOOLS),
    builtInRule(
      SHELLS,
      'allow',
      'Claude Code knows that this command only reads.',
      READ_ONLY_COMMANDS,
    ),
    builtInRule(ASKING_TOOLS, 'ask', 'No rule allows it, so Claude Code asks.'),
  ];
  const unasked = {
    answer: 'deny',
    note: 'In the mode `dontAsk` what needs a yes is denied.',
    origin,
  } as const;
  return rules.map((rule) =>
    mode === 'dontAsk' && rule.answer === 'ask' ? { ...rule, ...unasked } : rule,
  );
}

function refusedServers({ settings }: PolicyInput): Rule[] {
  return entriesIn(settings, ['disabledMcpjsonServers']).map(({ entry, origin }) =>
    entryRule({ entry: `mcp__${entry}`, origin }, 'deny'),
  );
}

export function claudePolicy(input: PolicyInput): ClientPolicy {
  const { agent, settings } = input;
  const hasNoHooks = settingIn(settings, ['disableAllHooks'])?.value === true;
  const withoutOwnHooks = agent?.isInPlugin ? 'own' : undefined;
  return {
    layers: [
      [absentTools('Claude Code', [...COMMON_TOOLS, 'Monitor']), ...refusedServers(input)],
      agent ? agentLayer(agent) : [],
      settingsLayer(input),
    ],
    partsOf: claudeParts,
    withoutHooks: hasNoHooks ? 'all' : withoutOwnHooks,
  };
}
