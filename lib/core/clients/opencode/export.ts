import { entriesAt, isMap, textAt, type Value, type ValueMap } from '../../document/value';
import type { Hooks, Server } from '../../formats/draft';
import { addCommand } from '../../formats/exporting/activation';
import { hasLimits } from '../../formats/exporting/choose-tools';
import {
  FILE_STEM,
  nativeName,
  settingsFor,
  type ExportRole,
} from '../../formats/exporting/export-role';
import { FIELD } from '../../formats/exporting/fields';
import { reportHook } from '../../formats/exporting/hooks';
import { judgeTools } from '../../formats/exporting/judge-tools';
import { markdownFile } from '../../formats/exporting/markdown-file';
import { modelField } from '../../formats/exporting/models';
import type { Output } from '../../formats/exporting/output';
import { descriptionOf, promptOf } from '../../formats/exporting/prompt';
import { addProjectServers, serverMap } from '../../formats/exporting/servers';
import {
  isCount,
  passThrough,
  reportName,
  reportNative,
  stillMeans,
} from '../../formats/exporting/settings';
import { addStandingSection } from '../../formats/exporting/standing-section';
import { opencodeAgent } from './agent';
import { permissionsFor } from './export-permissions';
import { hookPlugin } from './hook-plugin';
import { OPENCODE_SPELLING } from './item-spelling';

const ID = 'opencode';
const KEYS = ['tools', 'permission'];

/** A value that OpenCode's schema rejects stops it from starting at all. */
function isValid(key: string, value: Value | undefined): boolean {
  const text = textAt(value, []) ?? '';
  if (key === 'color')
    return /^(#[\da-f]{6}|primary|secondary|accent|success|warning|error|info)$/i.test(text);
  if (key === 'mode') return /^(primary|subagent|all)$/.test(text);
  if (key === 'tools')
    return isMap(value) && Object.values(value).every((on) => typeof on === 'boolean');
  if (key === 'permission')
    return isMap(value)
      ? entriesAt(value, []).every(([, inner]) => isValid(key, inner))
      : /^(allow|ask|deny)$/.test(text);
  if (key === 'steps') return isCount(value);
  if (key === 'hidden' || key === 'disable') return typeof value === 'boolean';
  if (key === 'model' || key === 'variant') return typeof value === 'string';
  return !/^(temperature|top_p)$/.test(key) || typeof value === 'number';
}

function toolFields(role: ExportRole, out: Output): Record<string, unknown> {
  const extension = settingsFor(role, ID);
  const entries = Object.entries(extension).filter(([key]) => KEYS.includes(key));
  const native = Object.fromEntries(entries);
  const asImported =
    entries.every(([key, value]) => isValid(key, value)) && stillMeans(opencodeAgent, native, role);
  reportNative(out, ID, KEYS, asImported);
  if (asImported || !hasLimits(role.limits)) {
    judgeTools(role, out, {
      tools: role.limits.allowed ?? ['*'],
      except: role.limits.denied,
      open: true,
    });
    return asImported ? native : {};
  }

  const { rules, offered, enforced } = permissionsFor(
    role,
    isMap(extension.permission) ? extension.permission : {},
  );
  judgeTools(role, out, {
    tools: offered,
    except: enforced,
    open: offered.includes('*'),
    whyMore: 'OpenCode cannot confine it so, and Edit and Write are one permission there.',
  });
  if (rules.get('*') === 'deny' && (rules.has('bash') || rules.has('edit'))) {
    const field = role.limits.allowed ? FIELD.allowed : FIELD.denied;
    out.report(
      field,
      'approximated',
      'Commands and edits ask first, since `allow` would overrule the project’s own settings.',
    );
  }
  return { permission: rules };
}

function connection({ transport, command = '', args = [], url = '' }: Server): ValueMap {
  return transport === 'sse'
    ? { type: 'remote', url }
    : { type: 'local', command: [command, ...args] };
}

function placeHooks({ spec }: ExportRole, out: Output, name: string): void {
  const hooks = (['on_activate', 'on_deactivate', 'pre_commit', 'post_save'] as const).filter(
    (hook) => spec.hooks?.[hook]?.trim(),
  );
  if (hooks.length === 0) return;
  const commands: Hooks = Object.fromEntries(hooks.map((hook) => [hook, spec.hooks?.[hook]]));
  out.file(`.opencode/plugins/${name}-hooks.js`, hookPlugin(name, commands));
  for (const hook of hooks)
    reportHook(
      out,
      hook,
      hook.startsWith('on_') ? 'A plugin runs it around each of the agent’s turns.' : undefined,
    );
}

export function writeOpencode(role: ExportRole, out: Output): void {
  if (role.type !== 'agent') return addStandingSection(role, out);
  const name = nativeName(role, ID, FILE_STEM);
  const description = descriptionOf(role, out);
  const settings = passThrough(role, out, ID, {
    handled: ['name', ...KEYS],
    accepts: isValid,
  });
  // With `mode: subagent`, `opencode run --agent` falls back to an agent that has every tool.
  const fields = {
    description,
    mode: 'all',
    ...modelField(role, out, ID),
    ...settings,
    ...toolFields(role, out),
  };
  if (fields.mode === 'subagent') {
    out.instructions.push(
      'Do not start a `mode: subagent` agent with `opencode run --agent`: OpenCode then uses its default agent, with every tool.',
    );
  }
  out.file(`.opencode/agents/${name}.md`, markdownFile(fields, promptOf(role, out)));
  reportName(role, out, ID, name);

  addProjectServers(
    out,
    'opencode.json',
    'mcp',
    serverMap(role, out, OPENCODE_SPELLING.servers, undefined, connection),
  );
  placeHooks(role, out, name);
  addCommand(role, out, (command) => [
    `.opencode/commands/${command}.md`,
    markdownFile({ description, agent: name }, 'Carry out your role. $ARGUMENTS\n'),
  ]);
}
