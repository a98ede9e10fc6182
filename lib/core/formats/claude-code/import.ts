import { entriesAt, isMap, type Value, type ValueMap } from '../../document/value';
import { joinWords, quote } from '../../document/wording';
import { permits } from '../../tools/algebra';
import { BUILT_IN_TOOLS, parseTool } from '../../tools/tool-name';
import { Fields, markdownDraft, noteDoubt, type Draft } from '../draft';
import { compact } from '../draft-manifest';
import type { Format } from '../format';
import { takeHooks } from '../read-hooks';
import { readServers } from '../read-servers';
import { hasAnyKey, type Source } from '../source';
import { splitList } from '../../document/split-list';
import { canonicalList } from '../tool-table';
import { CLAUDE_HOOKS } from './hooks';
import { isPlainName, readToolList, withRightCase } from './tools';

export const MEMORY_TOOLS = ['Read', 'Write', 'Edit'];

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
  const isScopedShell = (tool: string): boolean =>
    parseTool(tool).name === 'Bash' && tool !== 'Bash';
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

function read(source: Source, values: ValueMap): Draft[] {
  const fields = new Fields(values);
  const isRule =
    /(^|\/)\.claude\/rules\//.test(source.path) ||
    (hasAnyKey(source, 'paths') && !hasAnyKey(source, 'name', 'tools'));
  if (isRule) {
    const filePatterns = splitList(fields.take('paths'));
    return [
      {
        ...markdownDraft(source, fields, filePatterns.length > 0 ? 'rule' : 'always-rule'),
        filePatterns,
      },
    ];
  }
  const draft = markdownDraft(source, fields, 'agent');
  draft.skills = splitList(fields.take('skills'));
  takeTools(draft, fields);
  takeServers(draft);
  takeHooks(draft, CLAUDE_HOOKS);
  return [draft];
}

/** Signs that outweigh a stray key of another tool's. */
export function isPlainlyClaude(source: Source): boolean {
  const { tools } = source.fields;
  const names = isMap(tools) ? [] : readToolList(tools).map((tool) => parseTool(tool).name);
  const mostlyClaude =
    names.filter((name) => BUILT_IN_TOOLS.includes(name)).length * 2 > names.length;
  return (
    source.hasHeader &&
    (mostlyClaude || (names.length === 0 && hasAnyKey(source, 'disallowedTools')))
  );
}

export const claudeCodeFormat: Format = {
  id: 'claude-code',
  label: 'Claude Code',
  paths: /(^|\/)\.claude\/(agents|rules)\/.+\.md$/i,
  recognises: (source) =>
    source.hasHeader &&
    !isMap(source.fields.tools) &&
    (hasAnyKey(source, 'tools', 'disallowedTools', 'paths') ||
      (hasAnyKey(source, 'name') && hasAnyKey(source, 'description'))),
  read,
};
