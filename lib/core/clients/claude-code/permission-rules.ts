import type { Finding, Fix } from '../../document/problem';
import { listAt, type Path, type Value, type ValueMap } from '../../document/value';
import { quote } from '../../document/wording';
import { ruleNeeds, type Need } from '../../formats/items/need';
import { setFix } from '../../schema/type-finding';
import { withRightCase } from '../../tools/tool-list';
import { BUILT_IN_TOOLS, parseTool } from '../../tools/tool-name';

const LISTS = ['deny', 'ask', 'allow'];

/** Claude Code matches paths only in `Read` and `Edit` rules, which then hold for these tools too. */
const PATH_RULES: Readonly<Record<string, string>> = {
  Write: 'Edit',
  MultiEdit: 'Edit',
  NotebookEdit: 'Edit',
  Glob: 'Read',
};

/** Why a rule matches no call, and the rule that was meant. */
function faultOf(rule: string, list: string): { reason: string; meant?: string } | undefined {
  const { name, scope } = parseTool(rule);
  const counterpart = Object.hasOwn(PATH_RULES, name) ? PATH_RULES[name] : undefined;
  if (counterpart !== undefined && scope !== undefined && scope !== '*')
    return {
      reason: 'paths are matched only in `Read` and `Edit` rules',
      meant: `${counterpart}(${scope})`,
    };

  const [, tool = '', pattern] = /^(\w+):(.*)$/.exec(name) ?? [];
  if (BUILT_IN_TOOLS.includes(tool))
    return {
      reason: 'a pattern goes in brackets',
      meant: pattern === '*' ? tool : `${tool}(${pattern})`,
    };
  if (withRightCase(rule) !== rule)
    return { reason: 'a tool’s name needs its capitals', meant: withRightCase(rule) };
  if (list === 'allow' && (rule === '*' || rule === 'mcp__*'))
    return { reason: 'only `deny` and `ask` take a wildcard for a tool’s name' };
  return undefined;
}

function rulesIn(settings: Value): { rule: string; list: string; path: Path }[] {
  return LISTS.flatMap((list) =>
    listAt(settings, ['permissions', list]).flatMap((rule, index) =>
      typeof rule === 'string' ? { rule, list, path: ['permissions', list, index] } : [],
    ),
  );
}

/** The rules that Claude Code accepts and never applies. */
export function ineffectiveRules(settings: ValueMap): Finding[] {
  return rulesIn(settings).flatMap(({ rule, list, path }): Finding[] => {
    const { reason, meant } = faultOf(rule, list) ?? {};
    if (reason === undefined) return [];
    const finding = { rule: 'permission/ineffective-rule', path } as const;
    const fault = `${quote(rule)} has no effect in Claude Code: ${reason}.`;
    if (meant === undefined) return [{ ...finding, severity: 'warning', message: fault }];

    if (listAt(settings, ['permissions', list]).includes(meant)) {
      const fix: Fix = { kind: 'edit', title: 'Remove it', operations: [{ type: 'remove', path }] };
      return [
        { ...finding, severity: 'info', message: `${fault} ${quote(meant)} does its work.`, fix },
      ];
    }
    const fix = {
      ...setFix(`Change to ${meant}`, path, meant),
      ...(list === 'allow' && { allows: meant }),
    };
    return [{ ...finding, severity: 'warning', message: `${fault} Write ${quote(meant)}.`, fix }];
  });
}

export function namedInRules(settings: ValueMap): Need[] {
  return rulesIn(settings).flatMap(({ rule, path }) => ruleNeeds(rule, path));
}
