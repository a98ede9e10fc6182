import { textAt, type Value } from '../../document/value';
import { compact } from '../../formats/draft-manifest';
import { addCommand, filePatternsOf, standingText } from '../../formats/exporting/activation';
import { chooseTools, permitsFully, wantedTools } from '../../formats/exporting/choose-tools';
import { settingsFor, type ExportRole } from '../../formats/exporting/export-role';
import { FIELD } from '../../formats/exporting/fields';
import { judgeTools } from '../../formats/exporting/judge-tools';
import { markdownFile } from '../../formats/exporting/markdown-file';
import type { Output } from '../../formats/exporting/output';
import { guidanceOf, orPlainPrompt } from '../../formats/exporting/prompt';
import { addProjectServers, connectionOf, serverMap } from '../../formats/exporting/servers';
import { passThrough, reportName, reportNative } from '../../formats/exporting/settings';
import { toRoleName } from '../../formats/role-name';
import { sameLimits } from '../../tools/algebra';
import { parseTool } from '../../tools/tool-name';
import { allowedByGroups, fileRegexOf, ROO_GRANTS } from './groups';
import { ROO_SPELLING } from './item-spelling';

const ID = 'roo';

const HOUSEKEEPING = {
  new_task: 'Agent',
  switch_mode: 'Agent',
  skill: 'Skill',
  update_todo_list: 'TodoWrite',
};

/** Roo can confine editing to paths, if creating and changing files are confined alike. */
function editScopes(role: ExportRole): string[] {
  const wanted = wantedTools(role);
  const scopes = wanted
    .map(parseTool)
    .flatMap(({ name, scope }) => (name === 'Edit' && scope ? scope : []));
  return scopes.filter((scope) =>
    ['Edit', 'Write'].every((tool) => permitsFully(role.limits, `${tool}(${scope})`)),
  );
}

function groupsOf(role: ExportRole, out: Output): Value {
  const { groups } = settingsFor(role, ID);
  const asImported =
    Array.isArray(groups) && sameLimits({ allowed: allowedByGroups(groups) }, role.limits);
  reportNative(out, ID, ['groups'], asImported);

  const confined =
    permitsFully(role.limits, 'Edit') && permitsFully(role.limits, 'Write') ? [] : editScopes(role);
  const { native, offered } = chooseTools(role, ROO_GRANTS, confined.length > 0);
  const scoped = confined.flatMap((scope) => [`Edit(${scope})`, `Write(${scope})`]);
  const always = Object.values(HOUSEKEEPING).filter((tool) => permitsFully(role.limits, tool));
  const tools = asImported ? allowedByGroups(groups) : [...offered, ...scoped];
  judgeTools(role, out, {
    tools: [...tools, ...always],
    open: true,
    housekeeping: HOUSEKEEPING,
    whyMore: 'Roo grants tools only in groups.',
  });
  if (asImported) return groups;

  const fileRegex = confined.map(fileRegexOf).join('|');
  return [...native, ...(fileRegex ? [['edit', { fileRegex }]] : [])];
}

export function writeRoo(role: ExportRole, out: Output): void {
  const { name, description, spec } = role;
  if (role.type !== 'agent') return out.file(`.roo/rules/${name}.md`, standingText(role, out));

  const shown = textAt(settingsFor(role, ID), ['name']) ?? name;
  const written = textAt(settingsFor(role, ID), ['slug']) ?? '';
  const slug = /^[a-z0-9-]+$/i.test(written) && toRoleName(written) === name ? written : name;
  if (slug === written) out.report(['extensions', ID, 'slug'], 'kept');
  const patterns = filePatternsOf(role);
  const settings = passThrough(role, out, ID, {
    handled: ['name', 'groups', 'slug', 'roleDefinition', 'customInstructions'],
  });
  const hint =
    patterns.length > 0 ? `For work on files that match ${patterns.join(', ')}.` : undefined;
  const guidance = guidanceOf(role, out);
  const mode = compact({
    slug,
    name: shown,
    description,
    roleDefinition: orPlainPrompt(spec.role ?? '', role),
    ...settings,
    whenToUse: [textAt(settings, ['whenToUse']), hint].filter(Boolean).join(' ') || undefined,
    customInstructions:
      guidance.trimEnd() === spec.instructions?.preamble?.trimEnd()
        ? spec.instructions.preamble
        : guidance || undefined,
  });
  out.add({
    kind: 'item',
    path: '.roomodes',
    at: ['customModes'],
    identity: 'slug',
    value: { ...mode, groups: groupsOf(role, out) },
  });
  reportName(role, out, ID, shown);
  for (const field of [FIELD.role, FIELD.description]) out.report(field, 'kept');
  out.report(
    FIELD.filePatterns,
    'approximated',
    'Named in `whenToUse`, as a hint for choosing the mode.',
  );

  addProjectServers(
    out,
    '.roo/mcp.json',
    'mcpServers',
    serverMap(role, out, ROO_SPELLING.servers, undefined, (server) => connectionOf(server)),
  );
  addCommand(role, out, (command) => [
    `.roo/commands/${command}.md`,
    markdownFile({ description, mode: slug }, 'Carry out your role.\n'),
  ]);
}
