import { GRANT, type Client } from '../../formats/client';
import { CREWAI, crewaiAgent } from './agent';
import { writeCrewai } from './export';

export const crewai = {
  ...CREWAI,
  evidence: 'documentation',
  formats: [crewaiAgent],
  toolNames: 'any',
  settings: {
    harmless: ['role', 'llm', 'verbose', 'max_iter', 'max_rpm'],
    scales: { allow_delegation: GRANT, allow_code_execution: GRANT },
  },
  write: writeCrewai,
} as const satisfies Client;
