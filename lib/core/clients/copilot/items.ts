import validators from '@/schemas/generated/validate-copilot-items.cjs';
import { splitList } from '../../document/split-list';
import { textAt } from '../../document/value';
import type { Client } from '../../formats/client';
import { claimAt, type ClientFormat, type Strictness } from '../../formats/format';
import { takeInstructions } from '../../formats/format-defaults';
import { agentNeeds, commandFormat } from '../../formats/items/commands';
import { hookFormat } from '../../formats/items/hooks';
import { anyClaim, checkedSchemas } from '../../formats/items/item-defaults';
import {
  claimInPlugin,
  marketplaceFormat,
  pluginFormat,
  SKILLS,
} from '../../formats/items/plugins';
import { serverFormat } from '../../formats/items/servers';
import { settingsFormat } from '../../formats/items/settings';
import {
  claimSkills,
  headerRefusal,
  skillFormat,
  takeSkill,
  type SkillRules,
} from '../../formats/items/skills';
import type { Found, Taken } from '../../formats/loading';
import { agentIdOf, COPILOT } from './agent';
import { PLUGINS } from './plugins';
import { SCHEMAS } from './schemas';

const CHECKED = checkedSchemas(SCHEMAS, validators);
const EDITOR = 'VS Code';
const STRICT: Strictness = { tolerates: [], otherwise: 'skips', rejects: 'none' };

function hintRefusal({ source }: Found): string | undefined {
  const hint = source.fields['argument-hint'] ?? '';
  return typeof hint === 'string'
    ? undefined
    : 'its `argument-hint` is not text. Put it in quotes.';
}

const SKILL_RULES: SkillRules = {
  depth: 'outermost',
  nameFrom: 'header',
  strictness: STRICT,
  limits: ['name', 'description'],
  supportsManual: true,
  refusal: hintRefusal,
};

const EVENTS = `
  sessionStart sessionEnd userPromptSubmitted userPromptTransformed preToolUse postToolUse
  postToolUseFailure permissionRequest preCompact subagentStart subagentStop agentStop
  errorOccurred notification
  SessionStart SessionEnd UserPromptSubmit PreToolUse PostToolUse PostToolUseFailure
  PermissionRequest PreCompact SubagentStart SubagentStop Stop ErrorOccurred Notification`
  .trim()
  .split(/\s+/);

const claimSettings = claimAt(/^((?:.*\/)?)\.github\/copilot\/settings(?<private>\.local)?\.json$/);

export const COPILOT_ITEMS: readonly ClientFormat[] = [
  skillFormat(COPILOT, CHECKED.skill, {
    folder: '.github/skills',
    claim: anyClaim(claimSkills('\\.github/skills'), claimInPlugin(PLUGINS, SKILLS)),
    rules: SKILL_RULES,
  }),
  {
    ...commandFormat(COPILOT, CHECKED.command, {
      claim: claimAt(/^((?:.*\/)?)\.github\/prompts\/(?<inner>.+)\.prompt\.md$/),
      pathOf: (name) => `.github/prompts/${name}.prompt.md`,
      usesName: true,
    }),
    onlyIn: EDITOR,
    isEvident: ({ path }) => path.endsWith('.prompt.md'),
    needs: (fields) => [...agentNeeds(fields), ...agentNeeds(fields, 'mode')],
  },
  settingsFormat(COPILOT, CHECKED.settings, {
    claim: claimSettings,
    file: '.github/copilot/settings.json',
    usual: { disableAllHooks: false },
    heldKeys: ['hooks'],
  }),
  pluginFormat(COPILOT, CHECKED.plugin, PLUGINS),
  marketplaceFormat(COPILOT, CHECKED.marketplace, PLUGINS),
  hookFormat(COPILOT, CHECKED.hook, {
    claim: anyClaim(
      claimAt(/^((?:.*\/)?)\.github\/hooks\/.+\.json$/),
      claimSettings,
      claimInPlugin(PLUGINS, { key: 'hooks', usual: 'hooks.json', ending: /\.json$/ }),
    ),
    file: '.github/hooks/hooks.json',
    events: EVENTS,
    usualEvent: 'preToolUse',
    isGrouped: false,
  }),
  serverFormat(COPILOT, CHECKED.server, {
    claim: claimAt(/^((?:.*\/)?)\.github\/mcp\.json$/),
    file: '.github/mcp.json',
    key: 'mcpServers',
    isOwnFile: true,
  }),
  {
    ...serverFormat({ ...COPILOT, label: EDITOR }, CHECKED.server, {
      claim: claimAt(/^((?:.*\/)?)\.vscode\/mcp\.json$/),
      file: '.vscode/mcp.json',
      key: 'servers',
      isOwnFile: true,
    }),
    id: 'copilot/editor-server',
    onlyIn: EDITOR,
  },
];

/** By its own rules, and unless an agent of its own has the same file name. */
function takeAgent({ format, source, claim, neighbours }: Found): Taken | undefined {
  if (format.client === COPILOT.id) return {};
  const own = `${claim?.project ?? ''}.github/agents/${agentIdOf(source.path).replaceAll('--', '/')}`;
  const isHidden = neighbours.has(`${own}.agent.md`) || neighbours.has(`${own}.md`);
  const { description, tools } = source.fields;
  const isValid = source.repairs.length === 0 && Boolean(description) && tools !== null;
  return isValid && !isHidden ? {} : undefined;
}

/** Its command line takes another client's commands as skills, after all others. */
function takeCommand(found: Found): Taken | undefined {
  const { format, source, claim, draft } = found;
  if (format.client === COPILOT.id) return {};
  if (claim?.inner?.includes('/')) return undefined;
  const name = textAt(source.fields, ['name']) ?? draft.name;
  const refusal = headerRefusal(source, STRICT) ?? hintRefusal(found);
  return { name, slot: `/${name}`, when: draft.isManual ? 'use' : 'listed', refusal };
}

/** Without `applyTo`, or with `*`, the command line loads a rule at the start, unless that excludes it. */
function takeRule(found: Found): Taken | undefined {
  const { type, filePatterns = [] } = found.draft;
  if (!takeInstructions()(found)) return undefined;
  if (splitList(found.source.fields.excludeAgent).includes('coding-agent')) return { when: 'use' };
  const isForAll = filePatterns.length === 0 || filePatterns.includes('*');
  return type === 'rule' && isForAll ? { when: 'start' } : {};
}

export const COPILOT_TAKES: Client['takes'] = {
  agent: takeAgent,
  command: takeCommand,
  skill(found) {
    const taken = takeSkill(SKILL_RULES)(found);
    return { ...taken, name: taken?.name?.replaceAll(' ', '-') };
  },
  instructions: takeRule,
  // It reads one file of servers, and not both.
  server: ({ format }) => (format.onlyIn ? {} : { slot: 'servers' }),
};
