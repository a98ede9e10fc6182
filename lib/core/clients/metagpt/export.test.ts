import { expect, it } from 'vitest';
import { exportTo } from '@/lib/testing/exports';
import { ossa } from '@/lib/testing/roles';

it('gives an ordinary role an action, and says what that can do', () => {
  const { files, instructions } = exportTo('metagpt', ossa('action', { role: 'Go.' }));
  expect(files[0].text).toMatch(
    /import Action\n[^]*class ActionRole\(Role\):[^]*set_actions\(\[Action\(name="Answer", instruction=/,
  );
  expect(instructions).toEqual([expect.stringContaining('answers in text')]);
});
