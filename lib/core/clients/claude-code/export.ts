import { isMap, listAt, type Value } from '../../document/value';
import {
  addCommand,
  addPointerRule,
  filePatternsOf,
  ruleBody,
} from '../../formats/exporting/activation';
import {
  FILE_STEM,
  nativeName,
  settingsFor,
  type ExportRole,
} from '../../formats/exporting/export-role';
import { FIELD } from '../../formats/exporting/fields';
import { addProjectHooks, hookMap, SLOW_COMMIT } from '../../formats/exporting/hooks';
import { markdownFile } from '../../formats/exporting/markdown-file';
import { modelField } from '../../formats/exporting/models';
import type { Output } from '../../formats/exporting/output';
import { descriptionOf, promptOf } from '../../formats/exporting/prompt';
import { addProjectServers, connectionOf, serverMap } from '../../formats/exporting/servers';
import { passThrough, reportName } from '../../formats/exporting/settings';
import { nestedHook } from '../../formats/read-hooks';
import { isAsImported, isEnforceable, toolFields } from './export-tools';
import { CLAUDE_HOOKS } from './hooks';
import { CLAUDE_SPELLING } from './item-spelling';

const ID = 'claude-code';

function writeRule(role: ExportRole, out: Output): void {
  const stem = nativeName(role, ID, FILE_STEM);
  const paths = role.type === 'rule' ? filePatternsOf(role) : [];
  const fields = { description: role.description, paths: paths.length > 0 ? paths : undefined };
  out.file(
    `.claude/rules/${stem}.md`,
    markdownFile(
      { ...fields, ...passThrough(role, out, ID, { handled: ['name'] }) },
      ruleBody(role, out),
    ),
  );
  reportName(role, out, ID, stem);
  out.report(FIELD.description, 'kept');
  if (role.type === 'always-rule')
    out.report(FIELD.filePatterns, 'dropped', 'The rule always applies.');
  else if (paths.length === 0)
    out.report(
      FIELD.type,
      'approximated',
      'Claude Code always loads a rule without file patterns.',
    );
}

/** A subagent gets every tool of a server in its own file, so the others go to the project's list. */
function placeServers(role: ExportRole, out: Output): { inline: string[]; field?: Value[] } {
  const kept = listAt(settingsFor(role, ID), ['mcpServers']);
  const extras = Object.fromEntries(kept.filter(isMap).flatMap((entry) => Object.entries(entry)));
  const servers = Object.entries(
    serverMap(role, out, CLAUDE_SPELLING.servers, extras, (server) =>
      connectionOf(server, 'stdio'),
    ),
  );
  const references = kept.filter((entry) => typeof entry === 'string');
  const isPermitted = (name: string): boolean =>
    isAsImported(role) || isEnforceable(role.limits, `mcp__${name}__*`);

  addProjectServers(
    out,
    '.mcp.json',
    'mcpServers',
    Object.fromEntries(servers.filter(([name]) => !isPermitted(name))),
  );
  const own = servers.filter(([name]) => isPermitted(name));
  const field = [...references, ...own.map(([name, settings]) => ({ [name]: settings }))];
  if (kept.length > 0) out.report(['extensions', ID, 'mcpServers'], 'kept');
  return {
    inline: [...references, ...own.map(([name]) => name)],
    field: field.length > 0 ? field : undefined,
  };
}

function placeHooks(role: ExportRole, out: Output): Value | undefined {
  // As a subagent the role has no session of its own; these events are the project's to declare.
  const ofRole = nestedHook(`^${role.name}$`);
  addProjectHooks(role, out, '.claude/settings.json', [
    { hook: 'on_activate', event: 'SubagentStart', entry: ofRole },
    { hook: 'on_deactivate', event: 'SubagentStop', entry: ofRole },
  ]);
  const hooks = hookMap(role, out, CLAUDE_HOOKS, settingsFor(role, ID).hooks);
  if (!hooks) return undefined;
  if (role.spec.hooks?.pre_commit?.trim())
    out.report(['spec', 'hooks', 'pre_commit'], 'approximated', SLOW_COMMIT);
  out.report(['extensions', ID, 'hooks'], 'kept');
  out.instructions.push(
    'Claude Code runs an agent’s hooks only in a folder that you have trusted.',
  );
  return hooks;
}

export function writeClaudeCode(role: ExportRole, out: Output): void {
  if (role.type !== 'agent') return writeRule(role, out);
  const { name, spec } = role;
  const servers = placeServers(role, out);
  const description = descriptionOf(role, out);
  const fields = {
    name,
    description,
    ...toolFields(role, out, servers.inline),
    ...modelField(role, out, ID),
    ...passThrough(role, out, ID, {
      handled: ['name', 'tools', 'disallowedTools', 'skills', 'mcpServers', 'hooks'],
    }),
    skills: spec.tools?.skills,
    mcpServers: servers.field,
    hooks: placeHooks(role, out),
  };
  out.file(
    `.claude/agents/${name}.md`,
    markdownFile(fields, promptOf(role, out, { hasSkills: true })),
  );
  reportName(role, out, ID, name);

  addPointerRule(role, out, name, (body) => [
    `.claude/rules/${name}.md`,
    markdownFile({ paths: filePatternsOf(role) }, body),
  ]);
  addCommand(role, out, (command) => [
    `.claude/skills/${command}/SKILL.md`,
    markdownFile(
      {
        name: command,
        description,
        context: 'fork',
        agent: name,
        'disable-model-invocation': true,
      },
      'Carry out your role. $ARGUMENTS\n',
    ),
  ]);
}
