import { stemOf } from '../../document/file-path';
import { textAt, valueAt, type ValueMap } from '../../document/value';
import { quote } from '../../document/wording';
import { Fields, makeReadOnly, noteDoubt, type Draft } from '../draft';
import { UnreadableError, type Format } from '../format';
import { takeServerMap } from '../read-servers';
import { hasAnyKey, type Source } from '../source';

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

function read(source: Source, values: ValueMap): Draft[] {
  if (!hasAnyKey(source, 'developer_instructions', 'name', 'description')) {
    throw new UnreadableError(
      'It has no `name`, `description` or `developer_instructions`, so it is not a Codex agent.',
    );
  }
  const fields = new Fields(values);
  const draft: Draft = {
    name: fields.takeText('name') ?? stemOf(source.path),
    type: 'agent',
    description: fields.takeText('description'),
    persona: fields.takeText('developer_instructions'),
    tools: {},
    extension: fields.rest,
    notes: [],
  };
  takeRestrictions(draft, values);
  takeServerMap(draft, 'mcp_servers', { only: 'enabled_tools', except: 'disabled_tools' });
  return [draft];
}

export const codexFormat: Format = {
  id: 'codex',
  label: 'Codex',
  paths: /(^|\/)\.codex\/agents\/.+\.toml$/i,
  recognises: (source) =>
    source.shape === 'toml' &&
    hasAnyKey(source, 'developer_instructions') &&
    hasAnyKey(source, 'name', 'description'),
  read,
};
