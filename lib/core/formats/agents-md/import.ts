import { baseName, folderOf, stemOf } from '../../document/file-path';
import type { ValueMap } from '../../document/value';
import { Fields, markdownDraft, type Draft } from '../draft';
import type { Format } from '../format';
import { toRoleName } from '../role-name';
import type { Source } from '../source';

function read(source: Source, values: ValueMap): Draft[] {
  const draft = markdownDraft(source, new Fields(values), 'always-rule');
  // Every such file has the same name, so its folder tells them apart.
  const folder = baseName(folderOf(source.path).slice(0, -1));
  return [
    {
      ...draft,
      name: values.name === undefined ? toRoleName(`${folder} ${stemOf(source.path)}`) : draft.name,
    },
  ];
}

export const agentsMdFormat: Format = {
  id: 'agents-md',
  label: 'AGENTS.md',
  paths: /(^|\/)(AGENTS?|CLAUDE|GEMINI)(\.local|\.override)?\.md$/,
  recognises: () => false,
  read,
};
