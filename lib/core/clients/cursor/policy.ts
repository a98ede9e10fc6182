import {
  absentTools,
  builtInRule,
  entriesIn,
  type ClientPolicy,
  type PolicyInput,
} from '../../formats/client-policy';
import { EDITING_TOOLS, READING_TOOLS } from '../../permissions/call';
import type { Entry } from '../../permissions/grants';
import { entryRule, listLayers } from '../../permissions/list-rules';
import type { Answer, Rule } from '../../permissions/policy';
import { COMMON_TOOLS, parseTool } from '../../tools/tool-name';

/** `Shell(git)` is about a command's first word, and `Shell(curl:*)` about its arguments too. */
const CANONICAL: Record<string, (scope: string) => string> = {
  Shell: (scope) => `Bash(${scope.includes(':') ? scope.replace(':', ' ') : `${scope} *`})`,
  Read: (scope) => `Read(${scope.replace(/^\//, '//')})`,
  Write: (scope) => `Edit(${scope.replace(/^\//, '//')})`,
  WebFetch: (scope) => `WebFetch(domain:${scope})`,
  Mcp: (scope) => `mcp__${scope.replace(':', '__')}`,
};

function ruleOf({ entry, origin }: Entry, answer: Answer): Rule[] {
  const { name, scope = '*' } = parseTool(entry);
  const canonical = Object.hasOwn(CANONICAL, name) ? CANONICAL[name]?.(scope) : undefined;
  if (canonical === undefined) return [];
  const rule = entryRule({ entry: canonical.replace('(* *)', ''), origin }, answer);
  const family = [READING_TOOLS, EDITING_TOOLS].find(([first]) => first === rule.tools[0]);
  return [{ ...rule, tools: family ?? rule.tools }];
}

/** By Cursor's documentation: its command line's rules, and its editor's lists of approvals. */
export function cursorPolicy({ agent, settings }: PolicyInput): ClientPolicy {
  const written = (answer: Answer): Rule[] =>
    entriesIn(settings, ['permissions', answer]).flatMap((entry) => ruleOf(entry, answer));
  const approved = (key: string, name: string): Rule[] =>
    entriesIn(settings, [key]).flatMap(({ entry, origin }) =>
      ruleOf({ entry: `${name}(${entry})`, origin }, 'allow'),
    );
  return {
    layers: [
      [absentTools('Cursor', COMMON_TOOLS)],
      // It ignores the list of tools in another client's file.
      ...(agent?.grants && !agent.isForeign ? listLayers(agent.grants) : []),
      [
        ...written('deny'),
        ...written('allow'),
        ...approved('terminalAllowlist', 'Shell'),
        ...approved('mcpAllowlist', 'Mcp'),
        builtInRule(['Bash', 'WebFetch', 'mcp__*'], 'ask', 'No rule allows it, so Cursor asks.'),
      ],
    ],
  };
}
