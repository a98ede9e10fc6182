import type { Schema } from '@/schemas';
import validate from '@/schemas/generated/validate-codex-agent.cjs';
import { stemOf } from '../../document/file-path';
import type { Finding } from '../../document/problem';
import { hasAnyKey } from '../../document/source';
import { textAt, valueAt, type ValueMap } from '../../document/value';
import { quote } from '../../document/wording';
import { Fields, makeReadOnly, noteDoubt, type Draft } from '../../formats/draft';
import { compact } from '../../formats/draft-manifest';
import {
  claimAt,
  EASYGOING,
  UnreadableError,
  type Claim,
  type ClientFormat,
  type Context,
  type Neighbours,
} from '../../formats/format';
import { agentDefaults, NEW_DESCRIPTION, newPrompt } from '../../formats/format-defaults';
import { takeServerMap } from '../../formats/read-servers';
import { errorsOf } from '../../kinds/kind';
import schema from './agent.schema.json' with { type: 'json' };
import { CONFIG, declarationOf, followDeclaration } from './declarations';
import { codexTools } from './edit-tools';

export const CODEX = { id: 'codex', label: 'Codex' } as const;

/** Codex skips an agent file with a key that it does not know. */
export const CODEX_SETTINGS = [
  'model',
  'model_reasoning_effort',
  'model_reasoning_summary',
  'model_verbosity',
  'model_provider',
  'model_context_window',
  'personality',
  'service_tier',
  'approval_policy',
  'sandbox_mode',
  'sandbox_workspace_write',
  'web_search',
  'features',
  'skills',
  'nickname_candidates',
  'shell_environment_policy',
];

const WRITING_MODES = ['workspace-write', 'danger-full-access'];

function deny(draft: Draft, ...tools: string[]): void {
  draft.tools.denied = [...(draft.tools.denied ?? []), ...tools];
}

function takeRestrictions(draft: Draft, values: ValueMap): void {
  const mode = textAt(values, ['sandbox_mode']);
  if (mode !== undefined && !WRITING_MODES.includes(mode)) {
    if (mode !== 'read-only')
      noteDoubt(
        draft,
        `${quote(mode)} is no sandbox mode. It was read as read-only, which grants less.`,
      );
    makeReadOnly(draft, 'The read-only sandbox');
  }
  if (valueAt(values, ['features', 'shell_tool']) === false) deny(draft, 'Bash');
  if (values.web_search === 'disabled' || values.web_search === false) deny(draft, 'WebSearch');
}

function draftOf(values: ValueMap, path: string): Draft {
  const fields = new Fields(values);
  const draft: Draft = {
    name: fields.takeText('name') ?? stemOf(path),
    type: 'agent',
    description: fields.takeText('description'),
    persona: fields.takeText('developer_instructions'),
    tools: {},
    extension: fields.rest,
    notes: [],
  };
  takeRestrictions(draft, values);
  takeServerMap(draft, 'mcp_servers', { only: 'enabled_tools', except: 'disabled_tools' });
  return draft;
}

/** A declaration gives the name and the description that its file leaves out. */
function read(own: ValueMap, { source, neighbours }: Context): Draft {
  const declared = declarationOf(source.path, neighbours);
  if (!declared && !['developer_instructions', 'name', 'description'].some((key) => key in own)) {
    throw new UnreadableError(
      'It has no `name`, `description` or `developer_instructions`, so it is not a Codex agent.',
    );
  }
  if (!declared) return draftOf(own, source.path);

  const merged = { ...compact({ name: declared.name, description: declared.description }), ...own };
  return { ...draftOf(merged, source.path), merged };
}

const claimInFolder = claimAt(/^((?:.*\/)?)\.codex\/agents\/.+\.toml$/i);

function claim(path: string, neighbours: Neighbours): Claim | undefined {
  if (!path.endsWith('.toml')) return undefined;
  return claimInFolder(path) ?? claimAt(CONFIG)(declarationOf(path, neighbours)?.config ?? '');
}

/** Codex knows more keys than are listed here, so this is no error. */
function check(fields: ValueMap): Finding[] {
  const known = [...Object.keys(schema.properties), ...CODEX_SETTINGS];
  return Object.keys(fields)
    .filter((key) => !known.includes(key))
    .map((key) => ({
      rule: 'client/unknown-field',
      severity: 'info',
      path: [key],
      onKey: true,
      message: `Codex does not load an agent with a key that it does not know. Check that it knows ${quote(key)}.`,
    }));
}

export const codexAgent: ClientFormat = {
  ...agentDefaults(CODEX),
  schema: schema as Schema,
  validate: errorsOf(validate),
  promptPath: ['developer_instructions'],
  claim,
  recognises: (source) =>
    source.shape === 'toml' &&
    hasAnyKey(source, 'developer_instructions') &&
    hasAnyKey(source, 'name', 'description'),
  read,
  strictness: ({ source, neighbours }) => ({
    ...EASYGOING,
    rejects: declarationOf(source.path, neighbours) ? 'none' : 'all',
  }),
  check,
  sources: { servers: ['mcp_servers'] },
  tools: codexTools,
  followRename: followDeclaration,
  starter: (name) => ({
    path: `.codex/agents/${name}.toml`,
    fields: {
      name,
      description: NEW_DESCRIPTION,
      sandbox_mode: 'read-only',
      developer_instructions: newPrompt(name),
    },
  }),
};
