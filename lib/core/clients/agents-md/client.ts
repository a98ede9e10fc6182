import validators from '@/schemas/generated/validate-agents-md-items.cjs';
import { baseName } from '../../document/file-path';
import type { Client } from '../../formats/client';
import { addStandingSection } from '../../formats/exporting/standing-section';
import { EASYGOING, type ClientFormat } from '../../formats/format';
import { instructionsFormat } from '../../formats/format-defaults';
import { checkedSchemas } from '../../formats/items/item-defaults';
import { claimSkills, SKILL_FILE, skillFormat } from '../../formats/items/skills';
import { SCHEMAS } from './schemas';

const OWNER = { id: 'agents-md', label: 'AGENTS.md' } as const;

export const agentsMdInstructions = instructionsFormat(
  OWNER,
  'AGENTS.md',
  /^AGENTS?(\.local|\.override)?\.md$/,
);

export const sharedSkill: ClientFormat = {
  ...skillFormat({ ...OWNER, label: 'Agent Skills' }, checkedSchemas(SCHEMAS, validators).skill, {
    folder: '.agents/skills',
    claim: claimSkills('\\.agents/skills'),
    rules: {
      depth: 'any',
      nameFrom: 'header',
      strictness: { ...EASYGOING, tolerates: ['unquoted'] },
    },
  }),
  isEvident: ({ path }) => baseName(path) === SKILL_FILE,
};

export const agentsMd = {
  ...OWNER,
  evidence: 'documentation',
  isConvention: true,
  folders: ['.agents'],
  formats: [agentsMdInstructions, sharedSkill],
  write: (role, out) => addStandingSection(role, out),
} as const satisfies Client;
