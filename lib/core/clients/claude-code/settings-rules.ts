// The rules of `permissions` in the settings, and those that a mode brings.
import { builtInRule, entriesIn, type Written } from '../../formats/client-policy';
import {
  EDITING_TOOLS,
  outsideRootOf,
  plainPath,
  READING_TOOLS,
  SHELL_READ,
  SHELL_WRITE,
} from '../../permissions/call';
import type { Entry } from '../../permissions/grants';
import { entryRule, pathPattern } from '../../permissions/list-rules';
import { globs, OUTSIDE_PROJECT, type Pattern } from '../../permissions/pattern';
import type { Answer, Layer, Rule } from '../../permissions/policy';
import type { Origin } from '../../resolve/merge';
import { parseTool } from '../../tools/tool-name';
import { FILE_COMMANDS, PROTECTED, READ_ONLY_COMMANDS } from './commands';

export interface Mode {
  name: string;
  origin?: Origin;
}

const SHELLS = ['Bash', 'Monitor'];
export const WHOLE_SHELL = ['Bash', SHELL_READ, SHELL_WRITE];
const READS = [...READING_TOOLS, SHELL_READ];
const WRITES = [...EDITING_TOOLS, SHELL_WRITE];

/** What a rule without a pattern holds for, where that is more than its own tool. */
const WHOLE: Record<string, Partial<Record<Answer, readonly string[]>> | undefined> = {
  Bash: { allow: WHOLE_SHELL, ask: SHELLS, deny: [...WHOLE_SHELL, 'Monitor'] },
  Read: { deny: ['Read', ...EDITING_TOOLS] },
};

/** What a pattern of paths holds for. One after any other tool for files is never consulted. */
const BY_PATH: Record<string, Record<Answer, readonly string[]> | undefined> = {
  Read: { allow: READS, ask: READING_TOOLS, deny: [...READS, ...EDITING_TOOLS] },
  Edit: { allow: WRITES, ask: EDITING_TOOLS, deny: WRITES },
};

/**
 * As in `.gitignore`: a name alone matches at any depth, and a folder takes in what it holds.
 * So does `name/**`, unless it allows. Nothing matches a pattern that starts with `..`.
 */
function pathPatterns(scope: string, answer: Answer): Pattern[] {
  const path = pathPattern(scope);
  const root = outsideRootOf(path);
  const name = answer === 'allow' ? path : path.replace(/\/\*\*$/, '');
  const isAnchored = root !== undefined || scope.startsWith('/') || name.includes('/');
  const source = isAnchored ? path : `**/${path}`;
  return root === '..' ? [] : globs(source, `${source}/**`);
}

function writtenRule(written: Entry, answer: Answer): Rule[] {
  const { name, scope = '*' } = parseTool(written.entry);
  const rule = entryRule(written, answer);
  if (answer === 'allow' && /^(mcp__)?\*/.test(name)) return [];
  if (scope === '*')
    return [{ ...rule, tools: WHOLE[name]?.[answer] ?? rule.tools, inputs: undefined }];
  if (name === 'Bash') return [{ ...rule, tools: SHELLS }];
  if (![...READING_TOOLS, ...EDITING_TOOLS].includes(name)) return [rule];
  const tools = BY_PATH[name]?.[answer];
  return tools ? [{ ...rule, tools, inputs: pathPatterns(scope, answer) }] : [];
}

function folderRules(settings: readonly Written[], tools: readonly string[]): Rule[] {
  const note = 'This folder counts as part of the project.';
  return entriesIn(settings, ['permissions', 'additionalDirectories']).map(({ entry, origin }) => ({
    ...builtInRule(tools, 'allow', note, globs(`${plainPath(entry)}/**`)),
    origin,
  }));
}

function asksOutside(tools: readonly string[]): Rule {
  const note = 'Claude Code asks about files outside the project.';
  return builtInRule(tools, 'ask', note, OUTSIDE_PROJECT);
}

function acceptedEdits(settings: readonly Written[]): Rule[] {
  const note = 'In the mode `acceptEdits` files are changed without a question.';
  return [
    ...folderRules(settings, WRITES),
    asksOutside(WRITES),
    builtInRule(WRITES, 'allow', note),
    builtInRule(SHELLS, 'allow', note, FILE_COMMANDS),
  ];
}

/** Denials, then questions, then allowances, then what the mode does with the rest. */
export function settingsLayer(settings: readonly Written[], { name, origin }: Mode): Layer {
  const written = (answer: Answer): Rule[] =>
    entriesIn(settings, ['permissions', answer]).flatMap((entry) => writtenRule(entry, answer));
  const inMode = (mode: string, ...rules: Rule[]): Rule[] =>
    mode === name ? rules.map((rule) => ({ origin, ...rule })) : [];

  const rules = [
    ...written('deny'),
    ...written('ask'),
    ...inMode(
      'plan',
      builtInRule(EDITING_TOOLS, 'ask', 'In the mode `plan` a change needs a yes.'),
    ),
    ...inMode(
      'auto',
      builtInRule(['*'], 'allow', 'In the mode `auto` a model decides, and nobody is asked.'),
    ),
    builtInRule(
      WRITES,
      'ask',
      'Claude Code asks before it changes a file that sets up a program.',
      PROTECTED,
    ),
    ...written('allow'),
    ...folderRules(settings, READS),
    ...inMode('acceptEdits', ...acceptedEdits(settings)),
    asksOutside(READS),
    builtInRule(
      SHELLS,
      'allow',
      'Claude Code knows that this command only reads.',
      READ_ONLY_COMMANDS,
    ),
    builtInRule(
      [...SHELLS, ...WRITES, 'WebFetch', 'WebSearch', 'mcp__*'],
      'ask',
      'No rule allows it, so Claude Code asks.',
    ),
  ];
  const note = 'In the mode `dontAsk` what needs a yes is denied.';
  return rules.map((rule) =>
    name === 'dontAsk' && rule.answer === 'ask' ? { ...rule, answer: 'deny', note, origin } : rule,
  );
}
