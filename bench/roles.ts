// Generated roles of about 9 KB, the median of real agent files. The same call gives the same text.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export type Files = Map<string, string>;

/** `families`: trees of 25 roles. `tangle`: one component, in which each role has two references. */
export type Shape = 'families' | 'tangle';

const WORDS =
  'review change test check report file fault cause design public interface data store limit user error message build release before after every never always small clear each with without'.split(
    ' ',
  );
const TOOLS = ['Read', 'Grep', 'Glob', 'Edit', 'Write', 'Bash'];
const FAMILY_SIZE = 25;

function randomFrom(seed: number): (below: number) => number {
  let state = seed + 1;
  return (below) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
}

export function nameOf(index: number): string {
  return `role-${String(index).padStart(5, '0')}`;
}

function promptLines(index: number): string[] {
  const random = randomFrom(index);
  const sentence = (): string =>
    Array.from({ length: 9 }, () => WORDS[random(WORDS.length)]).join(' ');
  const section = (number: number): string[] => [
    `## Part ${number}: ${WORDS[random(WORDS.length)] ?? ''}`,
    '',
    ...Array.from({ length: 10 }, () => `- ${sentence()}.`),
    '',
  ];
  return [
    `You are ${nameOf(index)}.`,
    '',
    ...Array.from({ length: 14 }, (_, part) => section(part)).flat(),
  ];
}

function generate(
  count: number,
  fileOf: (index: number) => [path: string, lines: string[]],
): Files {
  const files = Array.from({ length: count }, (_, index) => fileOf(index));
  return new Map(files.map(([path, lines]) => [path, `${lines.join('\n').trimEnd()}\n`]));
}

export function claudeAgents(count: number, folder: string): Files {
  return generate(count, (index) => [
    `${folder}/${nameOf(index)}.md`,
    [
      '---',
      `name: ${nameOf(index)}`,
      `description: Does the work of number ${index}, and reports on it`,
      `tools: ${TOOLS.slice(0, 3 + (index % 4)).join(', ')}`,
      'model: sonnet',
      '---',
      '',
      ...promptLines(index),
    ],
  ]);
}

function referencesIn(index: number, shape: Shape): { parent?: number; required?: number } {
  const random = randomFrom(index * 7);
  if (shape === 'tangle')
    return index === 0 ? {} : { parent: random(index), required: random(index) };
  const place = index % FAMILY_SIZE;
  return place === 0 ? {} : { parent: index - place + Math.floor((place - 1) / 4) };
}

export function ossaRoles(
  count: number,
  shape: Shape = 'families',
  tools: string[] = TOOLS,
): Files {
  return generate(count, (index) => {
    const { parent, required } = referencesIn(index, shape);
    const dependency = `    dependencies: [{roleId: ${nameOf(required ?? 0)}, dependencyType: requires}]`;
    return [
      `${nameOf(index)}.role.yaml`,
      [
        'apiVersion: ossa/v0.5',
        'kind: Role',
        'metadata:',
        `  name: ${nameOf(index)}`,
        '  version: 1.0.0',
        `  description: Does the work of number ${index}, and reports on it`,
        ...(required === undefined ? [] : ['extensions:', '  mplp:', dependency]),
        'spec:',
        ...(parent === undefined ? [] : ['  extends:', `    - role: ${nameOf(parent)}`]),
        '  tools:',
        `    allowed: [${tools.join(', ')}]`,
        '  role: |',
        ...promptLines(index).map((line) => line && `    ${line}`),
      ],
    ];
  });
}

export function writeFiles(root: string, files: Files): string {
  for (const [path, text] of files) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}
