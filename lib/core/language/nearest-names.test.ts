import { expect, it } from 'vitest';
import { importFiles, markdown } from '@/lib/testing/imports';

const rolesOf = (collection) => {
  const { roles } = importFiles({ ...collection('x'), ...collection('y') });
  return Object.fromEntries(roles.map((role) => [role.metadata.name, role]));
};

it('keeps delegation within its own collection', () => {
  const roles = rolesOf((folder) => ({
    [`${folder}/.opencode/agents/designer.md`]: markdown('mode: subagent'),
    [`${folder}/.opencode/agents/lead.md`]: markdown(
      'permission:\n  task: {"*": deny, designer: ask}',
    ),
  }));
  expect(roles.lead.spec.tools.allowed).toContain('Agent(designer)');
  expect(roles['lead-2'].spec.tools.allowed).toContain('Agent(designer-2)');
  expect(Object.entries(roles['lead-2'].extensions.opencode.permission.task)).toEqual([
    ['*', 'deny'],
    ['designer-2', 'ask'],
  ]);
});

it('follows a handoff that uses a display name', () => {
  const roles = rolesOf((folder) => ({
    [`${folder}/api.agent.md`]: markdown('name: API Designer'),
    [`${folder}/lead.agent.md`]: markdown(
      'handoffs: [{label: Go, agent: API Designer, prompt: Go}]',
    ),
  }));
  const targetOf = (name) => roles[name].extensions.copilot.handoffs[0].agent;
  expect(['lead', 'lead-2'].map(targetOf)).toEqual(['API Designer', 'api-designer-2']);
});
