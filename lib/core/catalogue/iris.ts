import type { Entry } from './entry';
import { example } from './examples';
import { council, FINGERPRINT, OTHER, PLANNER, sprite } from './iris-examples';

const PLAN = '{name: plan, description: Plans}';

function idOf(whose: string): string {
  return whose.startsWith('a member') ? PLANNER : OTHER;
}

export const IRIS_PROBLEMS = {
  'iris/lenient': {
    severity: 'info',
    message: 'Lenient validation let something through',
    explanation: 'The message says what strict validation would refuse. Most have a fix.',
    example: example((capabilities) => sprite({ capabilities }), '[plan]', `[${PLAN}]`),
    foundBy: 'validate --lenient',
  },
  'iris/no-fingerprint': {
    severity: 'error',
    message: 'A sprite has no fingerprint',
    explanation: 'The fix computes it.',
    example: example(
      (part) => sprite({ fingerprint: part === 'none' ? '' : FINGERPRINT }),
      'none',
      'a fingerprint',
    ),
  },
  'iris/fingerprint-mismatch': {
    severity: 'warning',
    message: 'A fingerprint is not the sprite’s',
    explanation:
      'The sprite changed since it was computed, or another program hashed it differently.',
    example: example((prompt) => sprite({ prompt }), 'You plan now.', 'You plan.'),
  },
  'iris/repeated-capability': {
    severity: 'error',
    message: 'Two capabilities have one name',
    explanation: 'A step could mean either.',
    example: example(
      (name) => sprite({ capabilities: `[${PLAN}, {name: ${name}, description: More}]` }),
      'plan',
      'check',
    ),
  },
  'iris/repeated-member': {
    severity: 'error',
    message: 'Two members have one id',
    explanation: 'Each member of a council needs its own.',
    example: example(
      (whose) => council({ members: [{}, { id: idOf(whose) }] }),
      'a member’s id',
      'a new id',
    ),
  },
  'iris/missing-sprite': {
    severity: 'error',
    message: 'A step or a gate names no sprite',
    explanation: 'The field takes a sprite’s id. Where its name is given instead, there is a fix.',
    example: example((whose) => council({ spriteId: idOf(whose) }), 'another id', 'a member’s id'),
  },
  'iris/unknown-action': {
    severity: 'error',
    message: 'A sprite lacks a step’s action',
    explanation: 'An action is the name of one of the sprite’s capabilities.',
    example: example((action) => council({ action }), 'ship', 'plan'),
  },
  'iris/copy-differs': {
    severity: 'warning',
    message: 'A council’s copy of a sprite differs',
    explanation:
      'It has the id and the version of the sprite’s own document. Make them alike, or raise a version.',
    example: example(
      (prompt) => ({ ...sprite(), ...council({ members: [{ prompt }] }) }),
      'You plan now.',
      'You plan.',
    ),
  },
  'iris/step-order': {
    severity: 'error',
    message: 'Steps are out of order',
    explanation:
      'They are numbered from 0 in the order of the list, and read only earlier steps’ output.',
    example: example((order) => council({ order }), '1', '0'),
  },
  'iris/gate-agent': {
    severity: 'error',
    message: 'A gate agent is no member',
    explanation: 'Name a member’s id. Having no gate agent at all is a warning.',
    example: example((whose) => council({ gateAgent: idOf(whose) }), 'another id', 'a member’s id'),
  },
  'iris/gate-authority': {
    severity: 'error',
    message: 'A gate agent may not be one',
    explanation:
      'A documenter, a test architect and a sprite with `gate_authority: false` cannot guard a chain.',
    example: example((role) => council({ members: [{ role }] }), 'documenter', 'planner'),
  },
} satisfies Record<string, Entry>;
