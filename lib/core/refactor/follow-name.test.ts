import { expect, it } from 'vitest';
import { markdown } from '@/lib/testing/imports';
import { Analysis } from '../language/analysis';
import { followName } from './follow-name';

const AGENT = '.claude/agents/scout.md';
const COMMAND = markdown('description: Looks\ncontext: fork\nagent: scout');
const LEAD = markdown('name: lead\ndescription: Leads\ntools: Read, Agent(scout)');

it('follows a typed name in agents and commands, within the project', () => {
  const analysis = new Analysis(
    new Map([
      [AGENT, markdown('name: finder\ndescription: Looks')],
      ['.claude/agents/lead.md', LEAD],
      ['.claude/commands/look.md', COMMAND],
      ['other/.claude/commands/look.md', COMMAND],
    ]),
  );
  expect(Object.fromEntries(followName(analysis, `${AGENT}#0`, 'scout'))).toEqual({
    '.claude/agents/lead.md': LEAD.replace('scout', 'finder'),
    '.claude/commands/look.md': COMMAND.replace('scout', 'finder'),
  });
});

it('leaves a name that still finds its skill, as in Claude Code by the folder', () => {
  const skill = '.claude/skills/ship/SKILL.md';
  const analysis = new Analysis(
    new Map([
      [skill, markdown('name: release\ndescription: Ships')],
      [AGENT, markdown('name: scout\ndescription: Looks\nskills: [ship]')],
    ]),
  );
  expect(followName(analysis, `${skill}#0`, 'ship')).toEqual([]);
});
