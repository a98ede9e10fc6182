import { expect, it } from 'vitest';
import { stringify } from 'yaml';
import { exportTo } from '@/lib/testing/exports';
import { filesOf, ossa } from '@/lib/testing/roles';
import { Analysis } from '../../language/analysis';
import { readConfiguration } from '../../workspace/configuration';

function exported(target, extensions, names = {}) {
  const files = filesOf(ossa('a', { role: 'Go.' }, extensions));
  files.set('rolesmith.config.yaml', stringify({ models: { [target]: names } }));
  const { texts, report } = exportTo(target, new Analysis(files));
  const row = report.find(({ field }) => /\.(model|llm)$/.test(field));
  return { text: Object.values(texts).join(), ...row };
}

it.each([
  ['copilot', 'model: large'],
  ['cursor', 'model: large'],
  ['codex', 'model = "large"'],
  ['gemini', 'model: large'],
  ['opencode', 'model: large'],
  ['crewai', 'llm: large'],
])('gives %s the name from the configuration', (target, line) => {
  const { text, status } = exported(
    target,
    { 'claude-code': { model: 'opus' } },
    { opus: 'large' },
  );
  expect([text, status]).toEqual([expect.stringContaining(line), 'approximated']);
});

it.each([{ copilot: { model: ['Other', 'Big 1.5'] } }, { crewai: { llm: 'Big 1.5' } }])(
  'finds the model in %j',
  (extensions) => {
    expect(exported('claude-code', extensions, { 'Big 1.5': 'opus' }).text).toContain(
      'model: opus',
    );
  },
);

it('says what to write for a model without a name, and the configuration takes that', () => {
  const { text, status, detail } = exported('opencode', { 'claude-code': { model: 'opus' } });
  expect([text.includes('opus'), status]).toEqual([false, 'dropped']);
  const [entry] = /models: [^`]+/.exec(detail);
  expect(readConfiguration(entry).models).toEqual({ opencode: { opus: 'NAME' } });
});

it('needs no name for `inherit`', () => {
  const { text, status } = exported('codex', { 'claude-code': { model: 'inherit' } });
  expect([text.includes('model'), status]).toEqual([false, 'kept']);
});

it('prefers the model that the role has for the target', () => {
  const extensions = { 'claude-code': { model: 'opus' }, gemini: { model: 'own' } };
  expect(exported('gemini', extensions, { opus: 'large' }).text).toContain('model: own');
});

it('refuses names for a target that does not exist', () => {
  expect(readConfiguration('models: {opencod: {a: b}}').problems).toMatchObject([
    { message: 'There is no target `opencod`. Did you mean `opencode`?' },
  ]);
});
