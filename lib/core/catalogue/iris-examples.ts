import type { ExampleFiles } from './entry';

export const PLANNER = '11111111-1111-4111-8111-111111111111';
export const OTHER = '22222222-2222-4222-8222-222222222222';
const MADE = '"2026-01-31T09:00:00Z"';
/** That of the sprite below, as it is by default. */
export const FINGERPRINT = `fingerprint: {type: sha256, hash: 'c90e716a800f64fe42c7cf6726c4fa421f9e33b63088e89fc3a83ae9e654d631'}`;

interface SpriteParts {
  id?: string;
  role?: string;
  prompt?: string;
  capabilities?: string;
  fingerprint?: string;
  more?: string;
}

function spriteFields({
  id = PLANNER,
  role = 'planner',
  prompt = 'You plan.',
  capabilities = '[{name: plan, description: Plans}]',
  fingerprint = FINGERPRINT,
  more = '',
}: SpriteParts): string[] {
  const fields = [
    'name: SOL-PLANNER',
    `id: ${id}`,
    'version: 1.0.0',
    `role: ${role}`,
    `system_prompt: ${prompt}`,
    `capabilities: ${capabilities}`,
    `metadata: {author: team, created: ${MADE}, updated: ${MADE}, tags: []}`,
    fingerprint,
    more,
  ];
  return fields.filter(Boolean);
}

export function sprite(parts: SpriteParts = {}): ExampleFiles {
  return { 'a.sprite.yaml': `${spriteFields(parts).join('\n')}\n` };
}

interface CouncilParts {
  members?: SpriteParts[];
  gateAgent?: string;
  order?: string;
  spriteId?: string;
  action?: string;
}

/** A council with one chain of one step. */
export function council({
  members = [{}],
  gateAgent = PLANNER,
  order = '0',
  spriteId = PLANNER,
  action = 'plan',
}: CouncilParts): ExampleFiles {
  const step = `{order: ${order}, sprite_id: ${spriteId}, action: ${action}}`;
  const lines = [
    'name: Council',
    'id: 33333333-3333-4333-8333-333333333333',
    'domain: releases',
    `gate_agents: [${gateAgent}]`,
    `sprites: [${members.map((member) => `{${spriteFields(member).join(', ')}}`).join(', ')}]`,
    'chains:',
    `  - {name: Plan, id: 44444444-4444-4444-8444-444444444444, timeout: 5m, steps: [${step}], gates: []}`,
    'rules: []',
  ];
  return { 'a.council.yaml': `${lines.join('\n')}\n` };
}
