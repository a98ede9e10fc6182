import type { Schema } from '@/schemas';
import { EditError } from '../../document/edit/edit-document';
import type { Operation } from '../../document/edit/operation';
import { textAt, type Path, type Value } from '../../document/value';
import { READ_ONLY_DENIALS } from '../../formats/draft';
import type { ToolFields } from '../../formats/format';
import { removal } from '../../schema/removal';
import schema from './agent.schema.json' with { type: 'json' };

const SHELL = ['features', 'shell_tool'];
const SANDBOX = ['sandbox_mode'];
const SEARCH = ['web_search'];

function isReadOnly(fields: Value): boolean {
  return textAt(fields, SANDBOX) === 'read-only';
}

function placeOf(fields: Value, tool: string | undefined): Path {
  if (tool === 'WebSearch') return SEARCH;
  return tool === 'Bash' && !isReadOnly(fields) ? SHELL : SANDBOX;
}

function deny(tool: string): Operation[] {
  if (tool === 'WebSearch') return [{ type: 'set', path: SEARCH, value: 'disabled' }];
  if (tool === 'Bash') return [{ type: 'set', path: SHELL, value: false }];
  return [{ type: 'set', path: SANDBOX, value: 'read-only' }];
}

function allow(fields: Value, tool: string): Operation[] {
  if (tool === 'WebSearch') return [{ type: 'remove', path: SEARCH }];

  const operations: Operation[] = [];
  if (tool === 'Bash') operations.push(removal(schema as Schema, fields, SHELL));
  if (isReadOnly(fields)) operations.push({ type: 'set', path: SANDBOX, value: 'workspace-write' });
  return operations;
}

export const codexTools: ToolFields = {
  placeOf,
  edit(fields, tool, stance) {
    if (tool !== 'WebSearch' && !READ_ONLY_DENIALS.includes(tool))
      throw new EditError(
        'Codex has no list of tools, only switches for the shell, for writing and for web search.',
      );
    return stance === 'allow' ? allow(fields, tool) : deny(tool);
  },
};
