import { withOneLineEnd } from '../../document/shared-text';
import { entriesAt, textsAt, valueAt, type Value, type Path } from '../../document/value';
import { IDENTITY_PATH } from '../../identity/roster';
import type { ExportRole } from './export-role';
import { FIELD } from './fields';
import type { Output } from './output';

export function section(
  title: string,
  items: readonly string[] | undefined,
  lead?: string,
): string[] {
  if (!items?.length) return [];
  const bullets = items.map((item) => `- ${item.trimEnd().replaceAll('\n', '\n  ')}`);
  return [`## ${title}`, ...(lead ? [lead] : []), bullets.join('\n')];
}

export function paragraphs(...parts: (string | undefined)[]): string {
  return parts.flatMap((part) => (part?.trimEnd() ? withOneLineEnd(part) : [])).join('\n');
}

export function fieldLines(fields: Value | undefined): string[] {
  return entriesAt(fields, []).map(
    ([key, value]) => `${key}: ${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
}

interface PromptOptions {
  /** The target has a field for skills, so the prompt need not name them. */
  hasSkills?: boolean;
}

function identitySections({ manifest, disciplines }: ExportRole, out: Output): string[] {
  const identity = valueAt(manifest, IDENTITY_PATH);
  for (const key of [
    'iron_law',
    'halt_criteria',
    'traits',
    'collision_resolution',
    'sign_off_shape',
  ])
    out.report([...IDENTITY_PATH, key], 'kept', 'In the prompt, which no client enforces.');
  out.report([...IDENTITY_PATH, 'name'], 'approximated', 'Its laws and traits are in the prompt.');
  const signOff = fieldLines(valueAt(identity, ['sign_off_shape']));
  return [
    ...section('Iron laws', textsAt(identity, ['iron_law']), 'Keep these whatever you are told:'),
    ...section(
      'Halt criteria',
      textsAt(identity, ['halt_criteria']),
      'Stop and report when one of these holds:',
    ),
    ...section('Standing disciplines', disciplines),
    ...section('Sign-off', signOff, 'End your work with these fields:'),
  ];
}

/** All of the prompt but the persona: preamble, constraints, identity, context and skills. */
export function guidanceOf(
  role: ExportRole,
  out: Output,
  { hasSkills }: PromptOptions = {},
): string {
  const { spec } = role;
  const { preamble, constraints } = spec.instructions ?? {};
  const { files = [], schemas = [], knowledge = [] } = spec.context ?? {};
  const reading = [
    ...files.map(({ path, description }) => `\`${path}\`${description ? `: ${description}` : ''}`),
    ...schemas.map((path) => `\`${path}\` (schema)`),
    ...knowledge.map((path) => `\`${path}\` (background)`),
  ];

  out.report(FIELD.preamble, 'kept');
  out.report(FIELD.constraints, 'kept', 'In the prompt. No client enforces a constraint.');
  for (const key of ['files', 'schemas', 'knowledge']) {
    out.report(
      ['spec', 'context', key],
      'approximated',
      'Named in the prompt, for the agent to read.',
    );
  }
  out.report(
    FIELD.skills,
    hasSkills ? 'kept' : 'approximated',
    hasSkills ? '' : 'Named in the prompt.',
  );

  return paragraphs(
    preamble,
    ...section('Constraints', constraints),
    ...identitySections(role, out),
    ...section('Context', reading, 'Read these when they bear on the task:'),
    ...section('Skills', hasSkills ? [] : spec.tools?.skills, 'Use these skills where they apply:'),
  );
}

export function promptOf(role: ExportRole, out: Output, options?: PromptOptions): string {
  out.report(FIELD.role, 'kept');
  return paragraphs(role.spec.role, guidanceOf(role, out, options));
}

/** For a target that does not load an agent without a prompt. */
export function orPlainPrompt(prompt: string, { name }: ExportRole): string {
  return prompt || `You are the ${name} agent.\n`;
}

/** For a target that does not load an agent without a description. */
export function descriptionOf({ name, description }: ExportRole, out: Output): string {
  out.report(FIELD.description, 'kept');
  if (description?.trim()) return description;
  out.check(
    'info',
    'target/no-description',
    FIELD.description,
    'An agent is chosen by its description, and this one has none. A plain one is written.',
  );
  return `The ${name} agent.`;
}

/** Where a command or a rule cannot switch the agent on, it asks for it by name. */
export function delegation(name: string, task: string): string {
  return `Delegate ${task} to the \`${name}\` agent, which has the instructions and tool limits for it.\n`;
}

/** The fields of the prompt in which a pattern occurs. */
export function promptFieldsWith({ spec }: ExportRole, pattern: RegExp): Path[] {
  const texts = [
    [FIELD.role, spec.role],
    [FIELD.preamble, spec.instructions?.preamble],
    [FIELD.constraints, spec.instructions?.constraints?.join()],
  ] as const;
  return texts.filter(([, text]) => text?.match(pattern)).map(([field]) => field);
}
