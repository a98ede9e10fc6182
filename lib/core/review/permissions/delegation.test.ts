import fc from 'fast-check';
import { expect, it } from 'vitest';
import { analyse } from '@/lib/testing/roles';
import { cellOptions } from './edit-cell';
import { matrixOf, role, said, whoCan } from './testing/matrices';

const RUN = { ability: 'run' };
const ops = role('ops', { allowed: ['Bash'] });

it('follows chains and cycles, unless delegation is left out', () => {
  const analysis = analyse(
    role('a', { allowed: ['Agent(b)'], denied: ['Bash'] }),
    role('b', { allowed: ['Agent(a, c)'] }),
    role('c', { allowed: ['Task(ops)'] }),
    ops,
  );
  expect(whoCan(analysis, RUN)).toEqual({
    a: 'via b → 1 other → ops',
    b: 'via c → ops',
    c: 'via ops',
    ops: 'Bash',
  });
  expect(said(matrixOf(analysis), 'a', 'Bash')).toBe('denied (a); reached via b → 1 other → ops');
  expect(whoCan(analysis, RUN, { delegated: false })).toEqual({ ops: 'Bash' });
});

it('follows denials and patterns', () => {
  const analysis = analyse(
    role('barred', { allowed: ['Agent'], denied: ['Agent(o*)', 'Agent(wild)'] }),
    role('listed', { allowed: ['Agent(ops, barred)'], denied: ['Agent(ops)'] }),
    role('mute', { denied: ['Agent', 'Bash'] }),
    role('wild', { allowed: ['Agent(op*)'] }),
    ops,
  );
  expect(whoCan(analysis, RUN)).toEqual({ ops: 'Bash', wild: 'via ops' });
});

it('shows the forms that a limited role gains from another', () => {
  const git = role('git', { allowed: ['Bash(git *)', 'Agent'] });
  const twin = role('twin', { allowed: ['Bash(git *)'] });
  const npm = role('npm', { allowed: ['Bash(npm *)'] });
  const own = 'limited to Bash(git *) (git)';
  expect(said(matrixOf(analyse(git, twin)), 'git', 'Bash')).toBe(own);
  expect(said(matrixOf(analyse(git, twin, npm)), 'git', 'Bash')).toBe(
    `${own}; reached in part via npm`,
  );
  expect(said(matrixOf(analyse(git, npm, ops)), 'git', 'Bash')).toBe(`${own}; reached via ops`);
});

it('leaves the answer open where a delegate has errors or is from elsewhere', () => {
  const analysis = analyse(
    role('a', { allowed: ['Agent(orphan)'] }),
    role('b', { allowed: ['Agent(general-purpose)'] }),
    role('orphan', { allowed: [] }, 'gone'),
  );
  expect(whoCan(analysis, RUN)).toMatchObject({
    a: 'perhaps via orphan',
    b: 'perhaps via general-purpose',
  });
});

it('agrees with a plain search of any team', () => {
  const names = ['a', 'b', 'c', 'd', 'e', 'f'];
  const member = fc.record({
    shell: fc.integer({ min: 0, max: 4 }).map((roll) => roll === 0),
    to: fc.option(fc.subarray(names, { maxLength: 2 })),
    not: fc.subarray(names),
  });
  const manifestOf = ({ shell, to, not }, index) => {
    const agents = to?.map((name) => `Agent(${name})`) ?? ['Agent'];
    const allowed = shell ? [...agents, 'Bash'] : agents;
    return role(names[index], { allowed, denied: not.map((name) => `Agent(${name})`) });
  };
  fc.assert(
    fc.property(fc.array(member, { minLength: 6, maxLength: 6 }), (team) => {
      const analysis = analyse(...team.map(manifestOf));
      const answers = whoCan(analysis, RUN);
      for (const name of names) {
        const reached = new Set([name]);
        for (const one of reached) {
          const { to, not } = team[names.indexOf(one)];
          for (const next of to ?? names) if (!not.includes(next)) reached.add(next);
        }
        expect(name in answers).toBe([...reached].some((one) => team[names.indexOf(one)].shell));
        const { delegates } = cellOptions(analysis, { id: analysis.named(name).id, tool: 'Agent' });
        expect(new Set([name, ...delegates])).toEqual(reached);
      }
    }),
  );
});
