import type { Schema } from '@/schemas';
import validate from '@/schemas/generated/validate-claude-code-agent.cjs';
import { BODY } from '../../document/markdown/body';
import type { Finding } from '../../document/problem';
import { hasAnyKey, type Source } from '../../document/source';
import { splitList } from '../../document/split-list';
import {
  entriesAt,
  isMap,
  listAt,
  type Path,
  type Value,
  type ValueMap,
} from '../../document/value';
import { joinWords, quote } from '../../document/wording';
import { Fields, markdownDraft, noteDoubt, type Draft } from '../../formats/draft';
import { compact } from '../../formats/draft-manifest';
import {
  BLANK_CONTEXT,
  claimAt,
  type ClientFormat,
  type Context,
  type Strictness,
} from '../../formats/format';
import { agentDefaults, NEW_DESCRIPTION, newPrompt } from '../../formats/format-defaults';
import { ownEventFindings, ownHookNeeds } from '../../formats/items/hooks';
import { anyClaim } from '../../formats/items/item-defaults';
import type { Need } from '../../formats/items/need';
import { claimInPlugin } from '../../formats/items/plugins';
import { takeHooks } from '../../formats/read-hooks';
import { readServers } from '../../formats/read-servers';
import { canonicalList } from '../../formats/tool-table';
import { errorsOf } from '../../kinds/kind';
import { permits, type ToolLimits } from '../../tools/algebra';
import { isPlainName, readToolList, withRightCase } from '../../tools/tool-list';
import { BUILT_IN_TOOLS, parseTool } from '../../tools/tool-name';
import schema from './agent.schema.json' with { type: 'json' };
import { claudeTools, editDelegate, MEMORY_TOOLS } from './edit-tools';
import { CLAUDE_EVENTS, CLAUDE_HOOKS } from './hooks';
import { claimInBarePlugin, ignoredInPlugin, nameInPlugin, PLUGINS } from './plugins';

export const CLAUDE_CODE = { id: 'claude-code', label: 'Claude Code' } as const;

function isScopedShell(tool: string): boolean {
  return parseTool(tool).name === 'Bash' && tool !== 'Bash';
}

function takeTools(draft: Draft, fields: Fields): void {
  const written = fields.take('tools');
  const disallowed = fields.take('disallowedTools');
  // Some write `tools: {allow: […], deny: […]}`.
  const under = (pattern: RegExp): Value | undefined =>
    entriesAt(written, []).find(([key]) => pattern.test(key))?.[1];
  const listed = under(/^allow(ed)?$/) ?? written;
  const allowed =
    listed === undefined ? undefined : canonicalList(readToolList(listed), (tool) => [tool]);
  const refused = [disallowed, under(/^(deny|denied|disallow(ed)?)$/)].flatMap(readToolList);
  const denied = refused.map(withRightCase);
  for (const tool of refused.filter((entry) => entry !== withRightCase(entry)))
    noteDoubt(
      draft,
      `The denial of ${quote(tool)} was given the capitals without which it denies nothing.`,
    );
  if (isMap(written)) noteDoubt(draft, '`tools` is a map, where Claude Code expects a list.');
  if (fields.rest.permissionMode === 'plan') {
    draft.notes.push(
      'Plan mode holds only in Claude Code, and only until it is left. Deny Edit, Write and Bash to make the role read-only everywhere.',
    );
  }
  draft.tools = { allowed, denied };
  // The exporter would write these lists more strictly, so the original spelling is kept for it.
  const isUnusual =
    (allowed !== undefined && Array.isArray(fields.rest.mcpServers)) ||
    (!allowed && denied.length > 0) ||
    ![...(allowed ?? []), ...denied].every(isPlainName);
  if (isUnusual && !isMap(written))
    Object.assign(
      draft.extension,
      compact({ tools: written ?? undefined, disallowedTools: disallowed ?? undefined }),
    );

  if (listed === null || listed === '')
    noteDoubt(draft, '`tools` is empty, which Claude Code reads as no tools.');

  if (allowed?.some(isScopedShell) && !allowed.includes('Bash')) {
    draft.notes.push(
      'Claude Code ignores the pattern in `Bash(…)` and offers the whole shell. The role keeps the pattern, which grants less.',
    );
  }
  if (denied.some(isScopedShell)) {
    draft.notes.push(
      'For a denied `Bash(…)` Claude Code removes the whole shell. The role denies the pattern, as written; add `Bash` to deny it all everywhere.',
    );
  }
  const added = MEMORY_TOOLS.filter((tool) => !permits(draft.tools, tool));
  if (fields.rest.memory && added.length > 0) {
    draft.notes.push(
      `With \`memory\`, Claude Code adds ${joinWords(added.map(quote))} to the listed tools. The role does not.`,
    );
  }
}

/** `mcpServers` is a list of one-key maps, among which plain names refer to the project's servers. */
function takeServers(draft: Draft): void {
  const listed = draft.extension.mcpServers;
  if (isMap(listed))
    draft.notes.push(
      'Claude Code ignores `mcpServers` unless it is a list. It is kept under `extensions`, unused.',
    );
  if (!Array.isArray(listed)) return;
  const inline = listed.filter(isMap).flatMap((entry) => Object.entries(entry));
  const kept: Value[] = [
    ...listed.filter((entry) => !isMap(entry)),
    ...Object.entries(readServers(draft, inline)).map(([name, settings]) => ({ [name]: settings })),
  ];
  if (kept.length > 0) draft.extension.mcpServers = kept;
  else delete draft.extension.mcpServers;
}

function read(values: ValueMap, { source, claim }: Context): Draft {
  const fields = new Fields(values);
  const draft = markdownDraft(source, fields, 'agent');
  draft.skills = splitList(fields.take('skills'));
  takeTools(draft, fields);
  takeServers(draft);
  takeHooks(draft, CLAUDE_HOOKS);
  if (claim?.plugin !== undefined) draft.fullName = nameInPlugin(draft.name, source.path, claim);
  return draft;
}

function isEvident(source: Source): boolean {
  const { tools } = source.fields;
  const names = isMap(tools) ? [] : readToolList(tools).map((tool) => parseTool(tool).name);
  const mostlyClaude =
    names.filter((name) => BUILT_IN_TOOLS.includes(name)).length * 2 > names.length;
  return (
    source.hasHeader &&
    (mostlyClaude || (names.length === 0 && hasAnyKey(source, 'disallowedTools')))
  );
}

const claimInProject = claimAt(/^((?:.*\/)?)\.claude\/agents\/.+\.md$/i);

/** A plugin's agent always loads, and has every tool if its header cannot be read. */
function strictness({ claim }: Context): Strictness {
  return claim?.plugin === undefined
    ? { tolerates: ['unquoted'], otherwise: 'skips', rejects: 'missing-fields' }
    : { tolerates: ['unquoted'], otherwise: 'ignores-header', rejects: 'none' };
}

function grantsMore(path: Path, message: string): Finding {
  return { rule: 'tools/ignored-restriction', severity: 'warning', path, message };
}

/** A plain name among `mcpServers` is one of the project's servers. */
function needs(fields: ValueMap, context: Context): Need[] {
  const servers = listAt(fields, ['mcpServers']).flatMap((target, index): Need[] =>
    typeof target === 'string'
      ? [{ type: 'uses', wants: 'server', target, path: ['mcpServers', index] }]
      : [],
  );
  return context.claim?.plugin === undefined ? [...servers, ...ownHookNeeds(fields, context)] : [];
}

function addedByMemory(limits: ToolLimits): string[] {
  return MEMORY_TOOLS.filter((tool) => !permits(limits, tool) && !limits.denied?.includes(tool));
}

function check(fields: ValueMap, context: Context): Finding[] {
  const tools = listAt(fields, ['tools']);
  const pattern = tools.findIndex((tool) => typeof tool === 'string' && isScopedShell(tool));
  const added = fields.memory ? addedByMemory(read(fields, BLANK_CONTEXT).tools) : [];

  const findings = [
    ...ignoredInPlugin(fields, context),
    ...ownEventFindings(CLAUDE_CODE.label, CLAUDE_EVENTS, fields),
  ];
  if (pattern >= 0 && !tools.includes('Bash')) {
    const message =
      'Claude Code ignores the pattern here, and gives the agent the whole shell. Limit commands with `permissions` in its settings.';
    findings.push(grantsMore(['tools', pattern], message));
  }
  if (added.length > 0) {
    const message = `With \`memory\`, Claude Code gives the agent ${joinWords(added.map(quote))} too, unless \`disallowedTools\` has them.`;
    findings.push(grantsMore(['memory'], message));
  }
  return findings;
}

export const claudeAgent: ClientFormat = {
  ...agentDefaults(CLAUDE_CODE),
  schema: schema as Schema,
  validate: errorsOf(validate),
  declares: ['delegates'],
  claim: anyClaim(
    claimInProject,
    claimInPlugin(PLUGINS, { key: 'agents', usual: 'agents', ending: /\.md$/ }),
    claimInBarePlugin('agents', '\\.md'),
  ),
  offersOwnServers: true,
  needs,
  recognises: (source) =>
    source.hasHeader &&
    !isMap(source.fields.tools) &&
    (hasAnyKey(source, 'tools', 'disallowedTools') ||
      (hasAnyKey(source, 'name') && hasAnyKey(source, 'description'))),
  isEvident,
  read,
  strictness,
  check,
  sources: { skills: ['skills'], servers: ['mcpServers'] },
  tools: claudeTools,
  editCall: (fields, _type, agent, wanted) => editDelegate(fields, agent, wanted),
  starter: (name) => ({
    path: `.claude/agents/${name}.md`,
    fields: {
      name,
      description: NEW_DESCRIPTION,
      tools: ['Read', 'Grep', 'Glob'],
      [BODY]: newPrompt(name),
    },
  }),
};
