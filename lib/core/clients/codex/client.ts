import { GRANT, GUARD, type Client, type Rung } from '../../formats/client';
import { CODEX, codexAgent } from './agent';
import { codexDeclaredAgent } from './declared-agent';
import { writeCodex } from './export';
import { CODEX_SPELLING } from './item-spelling';
import { CODEX_ITEMS, CODEX_TAKES, instructionBytes } from './items';
import { codexPolicy } from './policy';
import { codexRun } from './run';

const FEATURE: readonly Rung[] = [[false], [undefined], [true]];

export const codex = {
  ...CODEX,
  evidence: 'ran',
  folders: ['.codex'],
  formats: [codexDeclaredAgent, codexAgent, ...CODEX_ITEMS],
  takes: CODEX_TAKES,
  policy: codexPolicy,
  run: codexRun,
  items: CODEX_SPELLING,
  instructionBytes,
  supportFiles: ['.codex/config.toml'],
  builtInAgents: ['default', 'worker', 'explorer'],
  settings: {
    harmless: [
      'nickname_candidates',
      'personality',
      'service_tier',
      'model_reasoning_effort',
      'model_reasoning_summary',
      'model_verbosity',
    ],
    serversKey: 'mcp_servers',
    grants: ['sandbox_workspace_write.writable_roots'],
    scales: {
      sandbox_mode: [['read-only'], ['workspace-write'], [undefined], ['danger-full-access']],
      default_permissions: [[':read-only'], [':workspace'], [undefined], [':danger-full-access']],
      approval_policy: [['untrusted'], ['on-request', undefined], ['on-failure'], ['never']],
      web_search: [['disabled', false], ['cached'], [undefined], ['live', true]],
      'shell_environment_policy.inherit': [['none'], ['core'], ['all', undefined]],
      'sandbox_workspace_write.network_access': GRANT,
      'sandbox_workspace_write.exclude_slash_tmp': GUARD,
      'sandbox_workspace_write.exclude_tmpdir_env_var': GUARD,
      'features.shell_tool': FEATURE,
      'features.multi_agent': FEATURE,
      'features.apps': FEATURE,
    },
  },
  projectSettings: {
    harmless: ['project_doc_max_bytes', 'project_doc_fallback_filenames', 'tui'],
    grants: ['notify'],
  },
  write: writeCodex,
} as const satisfies Client;
