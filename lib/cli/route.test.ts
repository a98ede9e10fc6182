import { expect, it } from 'vitest';
import { project } from '../testing/command-line';
import { markdown } from '../testing/imports';

const agent = (name, description) => [
  `.claude/agents/${name}.md`,
  markdown(`name: ${name}\ndescription: ${description}`),
];
const TEAM = [
  agent(
    'go-reviewer',
    'Reviews Go changes for bugs, races, leaks, naming, style and missing tests',
  ),
  agent(
    'rust-reviewer',
    'Reviews Rust changes for bugs, races, leaks, naming, style and missing tests',
  ),
  ['.claude/skills/cpp/SKILL.md', markdown('name: cpp\ndescription: Builds C++ projects')],
  [
    '.claude/skills/manual/SKILL.md',
    markdown('name: manual\ndescription: Review Go\ndisable-model-invocation: true'),
  ],
];
const problemsOf = (files) => project(files).run('validate', '.', '--format', 'json').stdout;

it('ranks the agents and skills that a model is offered, with the words that matched', () => {
  const { run } = project(TEAM);
  const ranked = (task) => run('route', task, '.', '--format', 'json').json().candidates;
  expect(ranked('review this Go change')).toMatchObject([
    {
      kind: 'agent',
      name: 'go-reviewer',
      why: 'review, Go in its name; review, Go, change in its description',
    },
    { name: 'rust-reviewer', words: ['review', 'change'] },
  ]);
  expect(ranked('C++')).toMatchObject([{ kind: 'skill', name: 'cpp' }]);
  expect(run('route', 'constructor').stdout).toMatch(
    /^No name or description.*\nThis is an estimate/,
  );
  expect(run('route', ' ?').status).toBe(2);
});

it('validate warns of descriptions that are too alike, and not of those with a subject of their own', () => {
  expect(problemsOf(TEAM)).not.toContain('item/alike-descriptions');
  const first = agent(
    'first',
    'Checks changes for bugs, races, leaks, naming, style and missing tests',
  );
  const second = agent(
    'second',
    'Check a change for bugs, races, leaks, names, style and absent missing tests',
  );
  expect(problemsOf([first, second])).toContain('`first` has nearly the same description');
  expect(problemsOf([agent('a', 'Helps'), agent('b', 'Helps')])).toContain(
    '`a` has the same description',
  );
});

it.each([
  ['{task: review my Go change, agent: go-reviewer}', '0 errors'],
  ['{task: review my Go change, agent: rust-reviewer}', 'but `go-reviewer` comes first'],
  ['{task: bake bread, agent: cpp}', 'no word of the task'],
  ['{task: review, agent: go-reviwer}', 'Did you mean `go-reviewer`?'],
  ['{task: review}', 'A `task` needs the one `agent`'],
  ['{agent: cpp, never: write}', 'write `agents`'],
])('checks the expectation %s', (entry, said) => {
  const { stdout, status } = project([
    ...TEAM,
    ['rolesmith.config.yaml', `expect: [${entry}]\n`],
  ]).run('validate', '.');
  expect(stdout).toContain(said);
  expect(status).toBe(said === '0 errors' ? 0 : 1);
});
