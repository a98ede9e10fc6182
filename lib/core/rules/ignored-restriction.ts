import type { Operation } from '../document/edit/operation';
import type { Finding } from '../document/problem';
import { entriesAt, isMap, textsAt, valueAt, type Path, type Value } from '../document/value';
import { quote } from '../document/wording';
import { readToolList } from '../formats/claude-code/tools';
import { canonicalCopilotTool } from '../formats/copilot/tools';
import { FORMATS } from '../formats/formats';
import { canonicalGeminiTool } from '../formats/gemini/tools';
import { opencodeLimits } from '../formats/opencode/permissions';
import { ALLOWED, DENIED } from '../resolve/fields';
import { removal } from '../schema/removal';
import { isCovered, strictest, type ToolLimits } from '../tools/algebra';
import type { DocumentRule } from './rule';

const ALLOWING = /^(allow(ed)?[-_ ]?tools|tools?([-_ ]?allow(ed|list)?)?)$/i;
const DENYING =
  /^((disallow(ed)?|den(y|ied)|blocked|excluded?|forbidden)[-_ ]?tools|tools?[-_ ]?den(y|ied))$/i;

/** Real fields, which an import may keep in the extension as they were written. */
const REAL_FIELDS = [
  'copilot.tools',
  'gemini.tools',
  'opencode.tools',
  'claude-code.tools',
  'claude-code.disallowedTools',
];

const TRANSLATIONS: Record<string, (tool: string) => readonly string[]> = {
  copilot: canonicalCopilotTool,
  gemini: canonicalGeminiTool,
};

/** What an OpenCode setting that has no effect was meant to do. */
function meantForOpencode(key: string, value: Value): ToolLimits | undefined {
  if (key === 'permissions' && isMap(value)) return opencodeLimits({ permission: value });
  if (key === 'permission' && valueAt(value, ['write']) === 'deny') return { denied: ['Write'] };
  const switches = key === 'tools' ? entriesAt(value, []) : [];
  const onlySwitchesOn =
    switches.length > 0 && switches.every(([name, on]) => on === true && name !== '*');
  return onlySwitchesOn
    ? opencodeLimits({ tools: { '*': false, ...Object.fromEntries(switches) } })
    : undefined;
}

function meantBy(format: string, key: string, value: Value): ToolLimits | undefined {
  const special = format === 'opencode' ? meantForOpencode(key, value) : undefined;
  if (special ?? REAL_FIELDS.includes(`${format}.${key}`)) return special;
  if (!ALLOWING.test(key) && !DENYING.test(key)) return undefined;
  const tools = readToolList(value).flatMap(TRANSLATIONS[format] ?? ((tool) => [tool]));
  return DENYING.test(key) ? { denied: tools } : { allowed: tools };
}

function enforce(limits: ToolLimits): Operation[] {
  const lists: [Path, string[] | undefined][] = [
    [ALLOWED.path, limits.allowed],
    [DENIED.path, limits.denied?.length ? limits.denied : undefined],
  ];
  return lists.flatMap(([path, value]) => (value ? { type: 'set', path, value } : []));
}

function holdsAlready(own: ToolLimits, meant: ToolLimits): boolean {
  const { allowed: limit, denied = [] } = meant;
  const within =
    !limit || limit.includes('*') || own.allowed?.every((tool) => isCovered(tool, limit));
  const refused = (tool: string): boolean =>
    isCovered(tool, own.denied ?? []) ||
    (own.allowed !== undefined && !isCovered(tool, own.allowed));
  return within === true && denied.every(refused);
}

/** A key such as `allowedTools` looks like a limit, but the tool passes over it. */
export const ignoredRestriction: DocumentRule = (role, kind) => {
  const listed = valueAt(role, ALLOWED.path) !== undefined;
  const own = {
    allowed: listed ? textsAt(role, ALLOWED.path) : undefined,
    denied: textsAt(role, DENIED.path),
  };

  return FORMATS.flatMap(({ id, label }) =>
    entriesAt(role, ['extensions', id]).flatMap(([key, value]): Finding[] => {
      const meant = id === 'mplp' ? undefined : meantBy(id, key, value);
      if (!meant || holdsAlready(own, meant)) return [];
      const path = ['extensions', id, key];
      const partly = id === 'opencode' && key !== 'permissions' && isMap(value);
      const subject = partly && key === 'permission' ? '`write` under `permission`' : quote(key);
      const operations = [
        ...enforce(strictest(own, meant)),
        ...(partly ? [] : [removal(kind.schema, role, path)]),
      ];
      const message = `${subject} looks like a limit, but in ${label} it restricts nothing, so the agent can use more tools than it says.`;
      const fix = { kind: 'edit', title: 'Make it a real limit', operations } as const;
      return [
        { rule: 'tools/ignored-restriction', severity: 'warning', path, onKey: true, message, fix },
      ];
    }),
  );
};
