import { chainSchema, councilSchema, spriteSchema } from '@/schemas';
import type { Chain } from '@/schemas/generated/chain';
import type { Council } from '@/schemas/generated/council';
import type { Sprite } from '@/schemas/generated/sprite';
import validateChain from '@/schemas/generated/validate-chain.cjs';
import validateCouncil from '@/schemas/generated/validate-council.cjs';
import validateSprite from '@/schemas/generated/validate-sprite.cjs';
import { isMap, listAt, textAt, valueAt, type Value, type ValueMap } from '../../document/value';
import { DEPENDENCY_TYPES, errorsOf, timestamp, type ManifestKind } from '../kind';
import { SILENCED_PATH } from '../ossa/ossa-kind';
import { fingerprintOf, uuidFor } from './fingerprint';
import { chainReferences, councilParts, councilReferences, wholePart } from './parts';

function howManyOf(value: ValueMap, ...keys: string[]): number {
  return keys.filter((key) => Object.hasOwn(value, key)).length;
}

function hasUuid(value: ValueMap): boolean {
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(textAt(value, ['id']) ?? '');
}

// The identifying keys are everyday words, so a second sign must tell IRIS from other YAML.
function hasSpriteSign(value: Value): boolean {
  if (!isMap(value)) return false;
  const isShouted = /^[A-Z][A-Z\d]*-[A-Z\d-]+$/.test(textAt(value, ['name']) ?? '');
  return isShouted || hasUuid(value) || howManyOf(value, 'fingerprint', 'gate_authority') > 0;
}

function looksLikeSprite(value: ValueMap): boolean {
  return howManyOf(value, 'system_prompt', 'capabilities') + Number(hasSpriteSign(value)) > 1;
}

function isCouncil(value: ValueMap): boolean {
  const others = howManyOf(value, 'domain', 'chains', 'rules') + Number(hasUuid(value));
  return 'gate_agents' in value || ('sprites' in value && others > 0) || others > 3;
}

function isChain(value: ValueMap): boolean {
  const namesSprites = listAt(value, ['steps']).some(
    (step) => valueAt(step, ['sprite_id']) !== undefined,
  );
  const signs = howManyOf(value, 'steps', 'gates') + Number(hasUuid(value));
  return namesSprites || signs > 1;
}

function idFor(name: string, now: Date): string {
  return uuidFor(`${name} ${now.toISOString()}`);
}

function newSprite(name: string, now: Date): Sprite & ValueMap {
  const time = timestamp(now);
  const sprite = {
    name,
    id: idFor(name, now),
    version: '1.0.0',
    role: 'planner' as const,
    system_prompt: `You are ${name}.`,
    capabilities: [{ name: 'plan', description: 'Breaks a task into steps' }] as [
      { name: string; description: string },
    ],
    metadata: { author: 'unknown', created: time, updated: time, tags: [] },
  };
  return { ...sprite, fingerprint: { type: 'blake3', hash: fingerprintOf(sprite).hash } };
}

const IRIS = {
  standard: 'iris',
  canBeLenient: true,
  namePaths: [['name'], ['id']],
  nameHint: 'Any name will do.',
  versionPath: ['version'],
  silencedPath: SILENCED_PATH,
} as const;

export const spriteKind: ManifestKind = {
  ...IRIS,
  id: 'sprite',
  label: 'Sprite',
  noun: 'sprite',
  schema: spriteSchema,
  model: 'sprite',
  isRole: true,
  hasFingerprints: true,
  hasCapitalNames: true,
  declares: [],
  receives: [...DEPENDENCY_TYPES, 'step', 'member', 'gate'],
  copiesTo: 'ossa',
  promptPath: ['system_prompt'],
  capabilitiesParent: [],
  tagsPath: ['metadata', 'tags'],
  protectedPath: ['protected'],
  edition: (value) => `sprite ${textAt(value, ['version']) ?? ''}`,
  parts: (value) => wholePart(value, 'sprite'),
  nameHint: 'Use capitals, digits and hyphens, such as `SOL-REVIEWER-1`.',
  descriptionPath: ['capabilities', 0, 'description'],
  recognises: (value) => looksLikeSprite(value) && !isCouncil(value),
  isCertain: hasSpriteSign,
  validate: errorsOf(validateSprite),
  references: () => [],
  starter: newSprite,
};

export const councilKind: ManifestKind = {
  ...IRIS,
  id: 'council',
  label: 'Council',
  noun: 'council',
  model: 'council',
  schema: councilSchema,
  hasFingerprints: true,
  declares: ['member', 'runs', 'gate'],
  receives: [],
  gateAgentsPath: ['gate_agents'],
  edition: () => 'council',
  parts: councilParts,
  isRole: false,
  descriptionPath: ['domain'],
  recognises: isCouncil,
  validate: errorsOf(validateCouncil),
  references: councilReferences,
  starter(name, now): Value {
    const chair = newSprite('CHAIR', now);
    const council = { name, id: idFor(name, now), domain: name, chains: [], rules: [] };
    return { ...council, gate_agents: [chair.id], sprites: [chair] } satisfies Council;
  },
};

/** Stands where a new chain has yet to name a sprite. */
export const NO_SPRITE = '00000000-0000-0000-0000-000000000000';

export const chainKind: ManifestKind = {
  ...IRIS,
  id: 'chain',
  label: 'Chain',
  noun: 'chain',
  model: 'chain',
  schema: chainSchema,
  declares: ['step', 'gate'],
  receives: ['runs'],
  edition: () => 'chain',
  parts: (value) => wholePart(value, 'chain'),
  isRole: false,
  descriptionPath: ['name'],
  recognises: isChain,
  validate: errorsOf(validateChain),
  references: (value) =>
    wholePart(value, 'chain').flatMap((chain) => chainReferences(value, chain)),
  starter: (name, now) =>
    ({
      name,
      id: idFor(name, now),
      timeout: '30m',
      steps: [{ order: 0, sprite_id: NO_SPRITE, action: 'plan' }],
      gates: [],
    }) satisfies Chain,
};
