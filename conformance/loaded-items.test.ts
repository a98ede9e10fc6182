import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { project } from '@/lib/testing/command-line';
import { markdown } from '@/lib/testing/imports';
import { REFERENCE, setUps, unpack } from '@/lib/testing/reference';
import { AGENT_QUESTIONS, SKILL_QUESTIONS } from './loaded-items';
import { expectSameItems } from './same-items';

describe.each(setUps())('%s', (setUp) => {
  const archive = join(REFERENCE, 'set-ups', `${setUp}.tar.gz`);
  const paths = execFileSync('tar', ['-tzf', archive], {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  }).split('\n');
  const isAsked = ({ looksAt }) => paths.some((path) => looksAt.test(path));
  const questions = AGENT_QUESTIONS.filter(isAsked);

  it.runIf(questions.length === 0)('has no agent at its top for any client', () => {
    const repository = project();
    unpack(setUp, repository.root);
    const { items } = repository.run('list', '.', '--format', 'json').json();
    expect(items.filter(({ kind }) => kind === 'agent')).toEqual([]);
  });

  it.each(questions)('list names the agents that $client loads', async (question) => {
    const repository = project();
    unpack(setUp, repository.root);
    await expectSameItems(question, repository);
  });

  it.each(SKILL_QUESTIONS.filter(isAsked))(
    'list names each $kinds that $client loads',
    async (question) => {
      const repository = project();
      unpack(setUp, repository.root);
      await expectSameItems(question, repository);
    },
  );
});

const SERVERS = [
  '{command: "true", args: [], tools: ["*"]}',
  '{command: "true", tools: ["*"]}',
  '{command: "true", args: []}',
  '{type: remote, command: "true", args: [], tools: ["*"]}',
];

function oddAgents(folder) {
  const agent = (name, more = '') => markdown(`name: ${name}\ndescription: Acts${more}`);
  return {
    [`${folder}/plain.md`]: agent('plain'),
    [`${folder}/file-name.md`]: agent('own-name'),
    [`${folder}/no-name.md`]: markdown('description: Acts'),
    [`${folder}/no-description.md`]: markdown('name: no-description'),
    [`${folder}/sub/deep.md`]: agent('deep'),
    [`${folder}/_under.md`]: agent('under'),
    [`${folder}/colon.md`]: agent('colon', ' when: asked'),
    [`${folder}/bom.md`]: `\uFEFF${agent('bom')}`,
    [`${folder}/crlf.md`]: agent('crlf').replaceAll('\n', '\r\n'),
    [`${folder}/late.md`]: `\n${agent('late')}`,
    [`${folder}/extra.md`]: agent('extra', '\nemoji: x'),
    ...Object.fromEntries(
      SERVERS.map((server, index) => [
        `${folder}/server-${index}.md`,
        agent(`server-${index}`, `\nmcp-servers: {s: ${server}}`),
      ]),
    ),
  };
}

it.each([
  ['Claude Code', '.claude/agents'],
  ['Copilot CLI', '.github/agents'],
  ['Gemini CLI', '.gemini/agents'],
  ['OpenCode', '.opencode/agents'],
])('list names the oddly written agents that %s loads', async (name, folder) => {
  const question = AGENT_QUESTIONS.find(({ client }) => client === name);
  await expectSameItems(question, project(oddAgents(folder)));
});

function oddSkills(folder) {
  const skill = (name, more = '') => markdown(`name: ${name}\ndescription: Acts${more}`);
  const texts = {
    plain: skill('plain'),
    'folder-name': skill('own-name'),
    'no-name': markdown('description: Acts'),
    'no-description': markdown('name: no-description'),
    'no-header': 'Act.\n',
    empty: '',
    'group/deep': skill('deep'),
    'plain/inner': skill('inner'),
    colon: skill('colon', ' when: asked'),
    broken: skill('broken', '\nmetadata: [open'),
    flat: skill('flat', '\nmetadata: text'),
    bom: `\uFEFF${skill('bom')}`,
    crlf: skill('crlf').replaceAll('\n', '\r\n'),
    late: `\n${skill('late')}`,
    long: skill('long', ' on'.repeat(400)),
    Capitals: skill('Capitals'),
    waiting: skill('waiting', '\npaths: "*.go"'),
    hidden: skill('hidden', '\nuser-invocable: false'),
  };
  return Object.entries(texts).map(([name, text]) => [`${folder}/${name}/SKILL.md`, text]);
}

function oddCommands(folder) {
  return [
    [`${folder}/run.md`, markdown('description: Acts')],
    [`${folder}/bare.md`, 'Act.\n'],
    [`${folder}/git/push.md`, markdown('description: Acts')],
    [`${folder}/named.md`, markdown('name: other\ndescription: Acts')],
    [`${folder}/hint.md`, markdown('description: Acts\nargument-hint: [a] [b]')],
  ];
}

it.each(SKILL_QUESTIONS)(
  'list names each oddly written $kinds that $client loads',
  async (question) => {
    const skills = oddSkills(
      question.client === 'Claude Code' ? '.claude/skills' : '.agents/skills',
    );
    const commands = [...oddCommands('.claude/commands'), ...oddCommands('.opencode/commands')];
    await expectSameItems(question, project([...skills, ...commands]));
  },
);
