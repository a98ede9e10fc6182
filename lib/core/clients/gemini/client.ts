import type { Client } from '../../formats/client';
import { instructionsFormat } from '../../formats/format-defaults';
import { GEMINI, geminiAgent } from './agent';
import { writeGemini } from './export';
import { GEMINI_SPELLING } from './item-spelling';
import { GEMINI_ITEMS, GEMINI_TAKES } from './items';
import { geminiPolicy } from './policy';
import { geminiRun } from './run';
import { canonicalGeminiTool, GEMINI_TOOLS } from './tools';

export const geminiInstructions = instructionsFormat(
  GEMINI,
  'GEMINI.md',
  /^GEMINI(\.local|\.override)?\.md$/,
);

export const gemini = {
  ...GEMINI,
  shortLabel: 'Gemini',
  evidence: 'ran',
  folders: ['.gemini'],
  formats: [geminiAgent, geminiInstructions, ...GEMINI_ITEMS],
  takes: GEMINI_TAKES,
  policy: geminiPolicy,
  run: geminiRun,
  items: GEMINI_SPELLING,
  builtInAgents: ['generalist', 'codebase_investigator', 'cli_help'],
  toolNames: { table: GEMINI_TOOLS, translate: canonicalGeminiTool },
  settings: {
    harmless: ['display_name', 'max_turns', 'timeout_mins', 'kind'],
    limits: ['tools'],
    serversKey: 'mcp_servers',
  },
  projectSettings: {
    harmless: ['ui', 'context.fileName', 'output'],
    limits: ['tools.core', 'tools.exclude', 'tools.allowed', 'tools.confirmationRequired'],
    scales: { 'general.defaultApprovalMode': [['plan'], ['default', undefined], ['auto_edit']] },
  },
  write: writeGemini,
} as const satisfies Client;
