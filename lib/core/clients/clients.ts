// The one place outside its own folder where a client is named.

import type { Language } from '../document/language';
import type { Client } from '../formats/client';
import type { ClientFormat } from '../formats/format';
import { agentsMd, agentsMdInstructions } from './agents-md/client';
import { claudeAgent } from './claude-code/agent';
import { claudeCode, claudeInstructions } from './claude-code/client';
import { codexAgent } from './codex/agent';
import { codex } from './codex/client';
import { copilot } from './copilot/client';
import { crewai } from './crewai/client';
import { cursor } from './cursor/client';
import { gemini, geminiInstructions } from './gemini/client';
import { metagpt } from './metagpt/client';
import { opencode } from './opencode/client';
import { roo } from './roo/client';

const DEFINITIONS = [
  claudeCode,
  copilot,
  cursor,
  codex,
  gemini,
  opencode,
  roo,
  agentsMd,
  crewai,
  metagpt,
] as const;

export type ClientId = (typeof DEFINITIONS)[number]['id'];

/** In the order in which they are offered. */
export const CLIENTS: readonly Client[] = DEFINITIONS;

/** The first to recognise a loose file gets it, so those with the most telling signs come first. */
export const CLIENTS_BY_SIGNS: readonly Client[] = [
  agentsMd,
  roo,
  crewai,
  codex,
  opencode,
  cursor,
  gemini,
  copilot,
  claudeCode,
];

/** Roles use its names for tools, and it is the target that is offered first. */
export const CANONICAL_CLIENT: Client = claudeCode;

/** What a file that is surely an agent, but shows no client's signs, is taken for. */
export const PLAINEST_FORMATS: Partial<Record<Language, ClientFormat>> = {
  markdown: claudeAgent,
  toml: codexAgent,
};

interface Borrowing {
  reader: Client;
  format: ClientFormat;
  /** A file of this format in the same folder is read instead. */
  unless?: ClientFormat;
}

/** Who reads whose files. */
export const BORROWINGS: readonly Borrowing[] = [
  { reader: claudeCode, format: agentsMdInstructions, unless: claudeInstructions },
  { reader: copilot, format: claudeAgent },
  { reader: copilot, format: agentsMdInstructions },
  { reader: copilot, format: claudeInstructions },
  { reader: copilot, format: geminiInstructions },
  { reader: cursor, format: claudeAgent },
  { reader: cursor, format: agentsMdInstructions },
  { reader: cursor, format: claudeInstructions },
  { reader: codex, format: agentsMdInstructions },
  { reader: opencode, format: agentsMdInstructions },
  { reader: opencode, format: claudeInstructions, unless: agentsMdInstructions },
  { reader: roo, format: agentsMdInstructions },
];
