import { expect, it } from 'vitest';
import { Analysis } from '@/lib/core/language/analysis';
import { markdown } from '@/lib/testing/imports';
import { collectShared } from './collect';

const FILES = {
  '.claude/agents/a.md': markdown('name: a\ndescription: Acts\nskills: [used]'),
  '.claude/agents/b.md': markdown('name: b\ndescription: Acts'),
  '.claude/skills/used/SKILL.md': markdown('name: used\ndescription: Ships'),
  '.claude/skills/used/steps.md': 'Tag it.\n',
  '.claude/skills/other/SKILL.md': markdown('name: other\ndescription: Ships'),
};

function sharedOf(open) {
  const { shared } = collectShared(new Analysis(new Map(Object.entries(FILES))), {
    scope: 'role',
    open,
    name: '',
  });
  return shared.files.map(([path]) => path).sort();
}

it('gives an agent’s link its skills, with their files', () => {
  const skill = ['.claude/skills/used/SKILL.md', '.claude/skills/used/steps.md'];
  expect(sharedOf('.claude/agents/a.md#0')).toEqual(['.claude/agents/a.md', ...skill]);
  expect(sharedOf('.claude/skills/used/steps.md#0')).toEqual(skill);
});
