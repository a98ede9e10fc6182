import { joinPath } from '../../document/file-path';
import type { Range } from '../../document/text-edit';
import validators from '@/schemas/generated/validate-opencode-items.cjs';
import { BODY } from '../../document/markdown/body';
import { lineEnd, lineStart } from '../../document/scan';
import { entriesAt, isMap, listAt, textAt, type ValueMap } from '../../document/value';
import type { Client } from '../../formats/client';
import { claimAt, type ClientFormat, type Context, type Strictness } from '../../formats/format';
import { takeInstructions } from '../../formats/format-defaults';
import { agentNeeds, commandFormat } from '../../formats/items/commands';
import { textFormat } from '../../formats/items/files';
import { checkedSchemas, itemDefaults, itemDraft } from '../../formats/items/item-defaults';
import type { Need } from '../../formats/items/need';
import { serverFormat } from '../../formats/items/servers';
import { settingsFormat } from '../../formats/items/settings';
import { claimSkills, skillFormat, takeSkill, type SkillRules } from '../../formats/items/skills';
import type { Found, Taken } from '../../formats/loading';
import { OPENCODE } from './agent';
import { CONFIG_FILE } from './config';
import { fileVariableNeeds, withFilesRead } from './file-variables';
import { namedInPermissions, permissionFindings } from './permission-findings';
import { SCHEMAS } from './schemas';

const CHECKED = checkedSchemas(SCHEMAS, validators);
const STRICT: Strictness = { tolerates: [], otherwise: 'skips', rejects: 'all' };

/** It fixes a value with a colon in it, and nothing else. */
function unquotedRefusal({ source }: Found): string | undefined {
  const lineOf = ({ start }: Range): string =>
    source.text.slice(lineStart(source.text, start), lineEnd(source.text, start));
  const flaw = source.flaws.find(({ range }) => lineOf(range).split(':').length < 3);
  return flaw && `its header is not valid. ${flaw.message}`;
}

const SKILL_RULES: SkillRules = {
  depth: 'any',
  nameFrom: 'header',
  strictness: { tolerates: ['unquoted'], otherwise: 'skips', rejects: 'none' },
  requires: ['name'],
  refusal: unquotedRefusal,
};

function instructionNeeds(fields: ValueMap, { claim }: Context): Need[] {
  return listAt(fields, ['instructions']).flatMap((written, index): Need[] => {
    if (typeof written !== 'string' || /^(\w+:|[/~]|\.\.)/.test(written)) return [];
    const target = joinPath(claim?.project ?? '', written);
    const isPattern = /[*?{]/.test(written);
    return [
      {
        type: 'imports',
        wants: 'file',
        target,
        path: ['instructions', index],
        excerpt: written,
        isPattern,
      },
    ];
  });
}

const configuredCommand: ClientFormat = {
  ...itemDefaults(OPENCODE, 'command'),
  ...CHECKED.configuredCommand,
  id: 'opencode/configured-command',
  promptPath: ['template'],
  claim: claimAt(CONFIG_FILE),
  entries: ({ source }) =>
    entriesAt(source.fields, ['command']).flatMap(([name, entry]) =>
      isMap(entry) ? [['command', name]] : [],
    ),
  read: (fields, context) =>
    itemDraft(String(context.base.at(-1)), fields, {
      preamble: withFilesRead(textAt(fields, ['template']), context),
    }),
  strictness: () => STRICT,
  needs: (fields, context) => [
    ...agentNeeds(fields),
    ...fileVariableNeeds(fields, 'template', context),
  ],
};

export const OPENCODE_ITEMS: readonly ClientFormat[] = [
  skillFormat(OPENCODE, CHECKED.skill, {
    folder: '.opencode/skills',
    claim: claimSkills('\\.opencode/skills?'),
    rules: SKILL_RULES,
  }),
  {
    ...settingsFormat(OPENCODE, CHECKED.settings, {
      claim: claimAt(CONFIG_FILE),
      file: 'opencode.json',
      usual: { permission: { bash: 'ask' } },
      heldKeys: ['agent', 'command', 'mcp'],
    }),
    strictness: () => STRICT,
    check: permissionFindings,
    needs: (fields, context) => [
      ...instructionNeeds(fields, context),
      ...agentNeeds(fields, 'default_agent'),
      ...namedInPermissions(fields).map((need) => ({ ...need, isRule: true })),
    ],
  },
  {
    ...commandFormat(OPENCODE, CHECKED.command, {
      claim: claimAt(/^((?:.*\/)?)\.opencode\/commands?\/(?<inner>.+)\.md$/),
      pathOf: (name) => `.opencode/commands/${name}.md`,
      separator: '/',
      usesName: true,
    }),
    needs: (fields) => agentNeeds(fields),
  },
  configuredCommand,
  {
    ...serverFormat(OPENCODE, CHECKED.server, {
      claim: claimAt(CONFIG_FILE),
      file: 'opencode.json',
      key: 'mcp',
      usual: { type: 'local', command: ['npx', '-y', 'the-package'] },
    }),
    strictness: () => STRICT,
  },
  {
    ...textFormat(
      OPENCODE,
      'plugin',
      'Code in `.opencode/plugins`, which OpenCode runs for its hooks.',
    ),
    claim: claimAt(/^((?:.*\/)?)\.opencode\/plugins?\/[^/]+\.[jt]s$/),
    starter: (name) => ({
      path: `.opencode/plugins/${name}.js`,
      fields: {
        [BODY]:
          "export const Plugin = async () => ({\n  'tool.execute.before': async (input, output) => {},\n});\n",
      },
    }),
  },
];

function takeServer({ source, base }: Found): Taken {
  const keys = entriesAt(source.fields, base).map(([key]) => key);
  const isUntyped = !keys.includes('type') && !keys.includes('enabled');
  return isUntyped ? { refusal: 'a server needs the `type` `local` or `remote`.' } : {};
}

export const OPENCODE_TAKES: Client['takes'] = {
  skill: takeSkill(SKILL_RULES),
  instructions: takeInstructions(),
  server: takeServer,
};
