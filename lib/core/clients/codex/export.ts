import { isMap, type Value, type ValueMap } from '../../document/value';
import { quote } from '../../document/wording';
import { answering } from '../../formats/commit-guard';
import { permitsFully, permitsPartly } from '../../formats/exporting/choose-tools';
import {
  FILE_STEM,
  nativeName,
  settingsFor,
  type ExportRole,
} from '../../formats/exporting/export-role';
import { FIELD } from '../../formats/exporting/fields';
import { addProjectHooks, PROJECT_WIDE, SLOW_COMMIT } from '../../formats/exporting/hooks';
import { judgeTools } from '../../formats/exporting/judge-tools';
import { modelField } from '../../formats/exporting/models';
import type { Output } from '../../formats/exporting/output';
import { descriptionOf, orPlainPrompt, promptOf } from '../../formats/exporting/prompt';
import {
  connectionOf,
  orNothing,
  serverMap,
  withToolFilter,
} from '../../formats/exporting/servers';
import { passThrough, reportName } from '../../formats/exporting/settings';
import { addStandingSection } from '../../formats/exporting/standing-section';
import { tomlFile } from '../../formats/exporting/toml-file';
import { nestedHook } from '../../formats/read-hooks';
import { permits } from '../../tools/algebra';
import { CODEX_SETTINGS } from './agent';
import { CODEX_SPELLING } from './item-spelling';

const ID = 'codex';

const RESOURCE_TOOLS = ['list_mcp_resources', 'list_mcp_resource_templates', 'read_mcp_resource'];
const READING_TOOLS = ['Read', 'Grep', 'Glob'];

const WHY_MORE =
  'As a subagent it has its parent’s sandbox, web search and servers, whatever its file says; and the shell is how Codex reads. The profile does enforce the sandbox.';

function serversOf(role: ExportRole, out: Output): ValueMap {
  out.report(['extensions', ID, 'mcp_servers'], 'kept');
  const servers = serverMap(
    role,
    out,
    CODEX_SPELLING.servers,
    settingsFor(role, ID).mcp_servers,
    (server) => {
      if (server.transport === 'stdio') return connectionOf(server);
      out.report(
        FIELD.servers,
        'dropped',
        `Codex cannot connect to ${quote(server.name)} over SSE.`,
      );
      return undefined;
    },
  );
  return withToolFilter(role, out, servers, { only: 'enabled_tools', except: 'disabled_tools' });
}

function merged(base: Value | undefined, more: ValueMap): ValueMap {
  return { ...(isMap(base) && base), ...more };
}

/** The switches that Codex has, set as narrowly as the role needs. */
function limitedSettings(role: ExportRole, settings: ValueMap): ValueMap {
  const { limits } = role;
  const canWrite = permitsFully(limits, 'Edit') || permitsFully(limits, 'Write');
  const needsShell = ['Bash', ...READING_TOOLS].some((tool) => permitsPartly(limits, tool));
  return {
    ...settings,
    ...(!canWrite && { sandbox_mode: 'read-only' }),
    ...(!permitsFully(limits, 'WebSearch') && { web_search: 'disabled' }),
    ...(!needsShell && { features: merged(settings.features, { shell_tool: false }) }),
  };
}

function placeHooks(role: ExportRole, out: Output, name: string): void {
  const path = '.codex/hooks.json';
  const ofRole = nestedHook(`^${name.replaceAll('.', '\\.')}$`);
  const asSubagent = [
    { hook: 'on_activate', event: 'SubagentStart', entry: ofRole },
    // This event refuses plain text.
    {
      hook: 'on_deactivate',
      event: 'SubagentStop',
      entry: (command: string) => ofRole(answering(command, {})),
    },
  ] as const;
  const onTools = [
    { hook: 'pre_commit', event: 'PreToolUse', entry: nestedHook('Bash'), caveat: SLOW_COMMIT },
    { hook: 'post_save', event: 'PostToolUse', entry: nestedHook('apply_patch') },
  ] as const;
  const added = [
    addProjectHooks(role, out, path, asSubagent, 'Only when it runs as a subagent.'),
    addProjectHooks(role, out, path, onTools, PROJECT_WIDE),
  ];
  if (added.includes(true))
    out.instructions.push(
      'Codex skips a new project hook, without a word, until you have reviewed it in Codex.',
    );
}

export function writeCodex(role: ExportRole, out: Output): void {
  if (role.type !== 'agent') return addStandingSection(role, out);
  const name = nativeName(role, ID, FILE_STEM);
  const kept = passThrough(role, out, ID, {
    handled: ['name', 'mcp_servers'],
    accepts: (key) => CODEX_SETTINGS.includes(key),
  });
  const settings = limitedSettings(role, { ...modelField(role, out, ID), ...kept });
  const servers = serversOf(role, out);
  const prompt = orPlainPrompt(promptOf(role, out), role);
  const shared = { ...settings, mcp_servers: orNothing(servers) };

  out.file(
    `.codex/agents/${name}.toml`,
    tomlFile(
      { name, description: descriptionOf(role, out), ...shared },
      'developer_instructions',
      prompt,
    ),
  );
  const delegating = permitsFully(role.limits, 'Agent') ? {} : { agents: { enabled: false } };
  out.file(
    `.codex/${role.name}.config.toml`,
    tomlFile(
      { ...shared, nickname_candidates: undefined, ...delegating },
      'developer_instructions',
      prompt,
    ),
  );
  out.instructions.push(
    'Codex enforces a role only as a profile. Copy `.codex/NAME.config.toml` to `~/.codex/`, and start it with `codex -p NAME`.',
  );
  reportName(role, out, ID, name);

  const hasShell = !isMap(settings.features) || settings.features.shell_tool !== false;
  const served = Object.keys(servers).map((server) => `mcp__${server}__*`);
  judgeTools(role, out, {
    tools: [
      ...(hasShell ? ['Bash', ...READING_TOOLS] : []),
      'Edit',
      'Write',
      'WebSearch',
      'mcp__*',
      ...(permits(role.limits, 'Agent') ? ['Agent'] : []),
    ],
    open: true,
    housekeeping: {
      view_image: undefined,
      request_user_input: undefined,
      goals: undefined,
      ...(served.length > 0 && Object.fromEntries(RESOURCE_TOOLS.map((name) => [name, undefined]))),
    },
    whyMore: WHY_MORE,
  });
  if (served.length > 0)
    out.report(FIELD.servers, 'approximated', 'Only the profile connects to it.');
  out.report(FIELD.command, 'approximated', `Start it with \`codex -p ${role.name}\`.`);
  placeHooks(role, out, name);
}
