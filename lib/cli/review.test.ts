import { describe, expect, it } from 'vitest';
import { project } from '@/lib/testing/command-line';
import { filesOf, mplp, ossa, parents } from '@/lib/testing/roles';

const agent = (tools) =>
  `---\nname: reviewer\ndescription: Reviews\ntools: ${tools}\n---\nReview.\n`;

describe('diff', () => {
  const folders = (newTools) =>
    project({
      'old/.claude/agents/r.md': agent('Read, Grep'),
      'new/.claude/agents/r.md': agent(newTools),
    });

  it('fails on a widening only when asked to', () => {
    const { run } = folders('Read, Bash');
    const result = run('diff', 'old', 'new', '--format', 'json');
    expect(result.status).toBe(0);
    expect(result.json().roles).toMatchObject([
      { name: 'reviewer', widened: true, changes: [{ after: 'Bash' }, { before: 'Grep' }] },
    ]);
    const strict = run('diff', 'old', 'new', '--fail-on-widening', '--format', 'markdown');
    expect(strict.status).toBe(1);
    expect(strict.stdout).toContain('### Widenings\n\n- `reviewer` (changed)\n  - Gains `Bash`.');
    expect(folders('Read').run('diff', 'old', 'new', '--fail-on-widening').status).toBe(0);
  });

  it('sees no change between agent files and their import', () => {
    const { run } = folders('Read');
    run('import', 'old', '--out', 'roles');
    expect(run('diff', 'old', 'roles').stdout).toBe('No effective role changes.\n');
  });

  it('fails on a fault in the new files, or on none at all, and not on a fixed one', () => {
    const { run, write } = project({ 'old/a.role.yaml': 'kind: [', 'none/notes.txt': '' });
    write(
      [...filesOf(ossa('a', { tools: { allowed: [] } }))].map(([path, text]) => [
        `new/${path}`,
        text,
      ]),
    );
    expect(run('diff', 'old', 'new').status).toBe(0);
    const broken = run('diff', 'new', 'old', '--format', 'json');
    expect(broken.status).toBe(1);
    expect(broken.json()).toMatchObject({
      roles: [{ widened: true }],
      errors: [{ file: 'old/a.role.yaml', line: 1 }],
    });
    expect(run('diff', 'none', 'none').status).toBe(1);
    expect(run('diff', 'old', 'absent').status).toBe(2);
  });
});

describe('diff of other tools’ files', () => {
  const header = (text) => `---\n${text}\n---\nWork.\n`;
  const widenedBy = (before, after) => {
    const under = (side, files) =>
      Object.entries(files).map(([path, text]) => [`${side}/${path}`, text]);
    const files = [...under('old', before), ...under('new', { 'notes.txt': '', ...after })];
    const { roles } = project(Object.fromEntries(files))
      .run('diff', 'old', 'new', '--format', 'json')
      .json();
    return roles.flatMap(({ name, changes }) =>
      changes.filter(({ widened }) => widened).map(({ detail }) => `${name}: ${detail}`),
    );
  };
  const CLAUDE = '.claude/agents/a.md';
  const COPILOT = '.github/agents/a.agent.md';

  it.each([
    [header('disallowedTools: Bash'), header('disallowedTools: bash'), 'capitals'],
    [header('tools: Read'), header('name: a\nto\u200Bols: Read'), 'Invisible'],
    [header('tools: Read'), `# Title\n${header('tools: Read')}`, 'first line'],
    [header('tools: Read'), header('tools:'), 'empty'],
    [header('tools: Read\ntools: Read'), header('tools: Read\ntools: Read, Bash'), 'twice'],
    [header('tools: Read'), header('description: Use when: asked\ntools: Read'), undefined],
    [header('tools:Read\nname: a'), header('name: a\ntools:Read'), undefined],
  ])('judges the repairs from %j to %j', (before, after, note) => {
    const details = widenedBy({ [CLAUDE]: before }, { [CLAUDE]: after });
    expect(details).toEqual(note ? [expect.stringContaining(note)] : []);
  });

  it('matches namesakes by their files', () => {
    const [reader, runner] = [header('tools: [read]'), header('tools: [read, execute]')];
    const claude = { [CLAUDE]: header('tools: Read, Bash') };
    expect(widenedBy({ ...claude, [COPILOT]: reader }, { [COPILOT]: runner })).toEqual([
      'a: Gains `Bash`.',
    ]);
    expect(
      widenedBy({ [CLAUDE]: header('tools: Read'), [COPILOT]: runner }, { [COPILOT]: runner }),
    ).toEqual([]);
  });

  it('sees a built-in agent come back', () => {
    const limited = header('permission: {bash: deny}');
    const agents = {
      '.opencode/agents/build.md': limited,
      '.opencode/agents/mine.md': limited,
      '.opencode/agents/general.md': header('model: small'),
    };
    expect(widenedBy(agents, {})).toEqual([expect.stringContaining('built-in `build`')]);
  });
});

describe('graph', () => {
  const roles = filesOf(
    ossa('base'),
    ossa('kid', { extends: parents('base'), role: 'Ask @lead' }),
    mplp('lead'),
  );

  it('points a child at its parent, in three formats', () => {
    const { run } = project(roles);
    const { nodes, edges } = run('graph', '.').json();
    const idOf = (name) => nodes.find((node) => node.name === name).id;
    expect(nodes.map(({ kind }) => kind)).toEqual(['ossa', 'ossa', 'mplp']);
    expect(edges).toEqual([
      {
        from: idOf('kid'),
        to: idOf('base'),
        type: 'extends',
        file: 'kid.role.yaml',
        line: expect.any(Number),
      },
    ]);
    expect(run('graph', '.', '--mentions').json().edges[1].to).toBe(idOf('lead'));
    expect(run('graph', '.', '--format', 'mermaid').stdout).toContain('n2 -->|"extends"| n1');
    expect(run('graph', '.', '--format', 'dot').stdout).toContain('n2 -> n1 [label="extends"');
  });

  it('prints a graph with a missing parent, and exits 1', () => {
    const result = project(filesOf(ossa('kid', { extends: parents('gone') }))).run('graph', '.');
    expect(result.status).toBe(1);
    expect(result.json().nodes[1]).toMatchObject({ name: 'gone', kind: 'missing' });
  });
});
