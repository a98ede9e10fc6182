import { expect, it } from 'vitest';
import { markdown } from '@/lib/testing/imports';
import { Analysis } from '../language/analysis';
import { addressOf, applyToItem } from '../language/edit-item';
import { convertToManifests } from '../refactor/convert-to-manifests';
import { renameRole } from '../refactor/rename-role';
import { planManyEdit } from '../review/edit-many';
import { updateGenerated } from './generated-updates';

const CLAUDE = [
  '.claude/agents/a.md',
  markdown(
    'name: a\ndescription: Leads\ntools:\n  - Agent(b, c) # only these\n  - Read\n  - Bash(git log:*)',
  ),
];
const OPENCODE = [
  '.opencode/agents/a.md',
  markdown(
    'description: Reads\npermission:\n  edit: deny\n  bash:\n    "*": deny\n    "git log*": allow',
  ),
];
const COPILOT = [
  '.github/agents/a.agent.md',
  markdown("name: a\ndescription: Runs\ntools: ['read', 'execute', 'search']"),
];
const CURSOR = ['.cursor/agents/a.md', markdown('name: a\ndescription: Reads\nreadonly: true')];

/** Converts the agent, and gives a way to edit its manifest and let the file follow. */
function converted([path, text]) {
  const analysis = new Analysis(new Map([[path, text]]));
  analysis.update(convertToManifests(analysis, analysis.roles()).changes);
  return (operationFor) => {
    const [manifest] = analysis.roles();
    const edited = applyToItem(analysis.text(manifest.file), addressOf(manifest), [
      operationFor(manifest.role.spec.tools),
    ]);
    analysis.update([[manifest.file, edited]]);
    const updates = updateGenerated(analysis);
    analysis.update(updates.changes);
    expect(updateGenerated(analysis).changes).toEqual([]);
    return { ...updates, text: analysis.text(path) };
  };
}

const unlisting =
  (tool) =>
  ({ allowed }) => ({ type: 'remove', path: ['spec', 'tools', 'allowed', allowed.indexOf(tool)] });
const denying =
  (tool) =>
  ({ denied = [] }) => ({
    type: 'set',
    path: ['spec', 'tools', 'denied'],
    value: [...denied, tool],
  });

it.each([
  [CLAUDE, unlisting('Read'), '\n  - Read', ''],
  [CLAUDE, unlisting('Bash(git log:*)'), '\n  - Bash(git log:*)', ''],
  [CLAUDE, unlisting('Agent(b, c)'), '\n  - Agent(b, c) # only these', ''],
  [COPILOT, unlisting('Bash'), " 'execute',", ''],
  [OPENCODE, denying('Read'), 'permission:', 'permission:\n  read: deny'],
])(
  'a tool that a manifest loses leaves its file at once, and nothing else does: %#',
  (agent, operation, old, next) => {
    expect(converted(agent)(operation)).toMatchObject({
      stale: [],
      text: agent[1].replace(old, next),
    });
  },
);

it('takes over a rule of the client’s own, also after the lists were edited', () => {
  const edit = converted(OPENCODE);
  edit(denying('Read'));
  const { text } = edit(() => ({
    type: 'set',
    path: ['extensions', 'opencode', 'permission', 'external_directory'],
    value: 'deny',
  }));
  expect(
    text
      .split('\n')
      .filter((line) => !OPENCODE[1].includes(line))
      .sort(),
  ).toEqual(['  external_directory: deny', '  read: deny']);
});

it('tells of a denial that the client cannot enforce', () => {
  expect(converted(CURSOR)(denying('WebFetch'))).toMatchObject({
    text: CURSOR[1],
    unenforced: [{ file: CURSOR[0], widenings: [expect.stringContaining('WebFetch')] }],
  });
});

it('does not take the denial of a confined shell for a gain', () => {
  const analysis = new Analysis(new Map([OPENCODE]));
  const { effects } = planManyEdit(analysis, [`${OPENCODE[0]}#0`], { deny: ['Bash'] });
  expect(effects[0].changes.filter(({ widened }) => widened)).toEqual([]);
});

it('renames an entry of opencode.json, with its references', () => {
  const text = JSON.stringify({
    default_agent: 'a',
    agent: {
      a: { permission: { task: { a: 'deny' } } },
      b: { permission: { task: { a: 'allow', '*': 'deny' } } },
    },
  });
  const { changes } = renameRole(
    new Analysis(new Map([['opencode.json', text]])),
    'opencode.json#0',
    'z',
  );
  expect(changes).toEqual([['opencode.json', text.replaceAll('"a"', '"z"')]]);
});
