import type { Client } from '../../formats/client';
import { addStandingSection } from '../../formats/exporting/standing-section';
import { instructionsFormat } from '../../formats/format-defaults';

const OWNER = { id: 'agents-md', label: 'AGENTS.md' } as const;

export const agentsMdInstructions = instructionsFormat(
  OWNER,
  'AGENTS.md',
  /^AGENTS?(\.local|\.override)?\.md$/,
);

export const agentsMd = {
  ...OWNER,
  evidence: 'documentation',
  formats: [agentsMdInstructions],
  write: (role, out) => addStandingSection(role, out),
} as const satisfies Client;
