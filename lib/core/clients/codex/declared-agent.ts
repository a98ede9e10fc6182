import type { Schema } from '@/schemas';
import validate from '@/schemas/generated/validate-codex-declaration.cjs';
import type { Finding } from '../../document/problem';
import type { ValueMap } from '../../document/value';
import { quote } from '../../document/wording';
import { Fields, type Draft } from '../../formats/draft';
import {
  claimAt,
  EASYGOING,
  notLoaded,
  type ClientFormat,
  type Context,
} from '../../formats/format';
import { agentDefaults } from '../../formats/format-defaults';
import { errorsOf } from '../../kinds/kind';
import { CODEX } from './agent';
import schema from './declaration.schema.json' with { type: 'json' };
import { CONFIG, declarationsIn } from './declarations';

function read(values: ValueMap, { base }: Context): Draft {
  const fields = new Fields(values);
  const description = fields.takeText('description');
  return {
    name: String(base.at(-1)),
    type: 'agent',
    description,
    tools: {},
    extension: fields.rest,
    notes: [],
  };
}

function check({ config_file: file }: ValueMap): Finding[] {
  if (typeof file !== 'string') return [];
  const reason = `there is no file ${quote(file)} in this workspace.`;
  return [{ ...notLoaded(CODEX.label, ['config_file'], reason), severity: 'warning' }];
}

/** An agent of `config.toml` that has no file. One that has is read from there. */
export const codexDeclaredAgent: ClientFormat = {
  ...agentDefaults(CODEX),
  id: 'codex/declared-agent',
  schema: schema as Schema,
  validate: errorsOf(validate),
  promptPath: undefined,
  keysInUse: ['agents'],
  claim: claimAt(CONFIG),
  recognises: () => false,
  entries: ({ source, neighbours }) =>
    declarationsIn(source)
      .filter(({ file }) => file === undefined || !neighbours.has(file))
      .map(({ name }) => ['agents', name]),
  read,
  strictness: () => ({ ...EASYGOING, rejects: 'all' }),
  check,
};
