import { ignoredRestriction } from './ignored-restriction';
import { misspeltKey } from './misspelt-key';
import { overrideWidens } from './override-widens';
import type { DocumentRule, LineageRule } from './rule';
import { serverConflict } from './server-conflict';
import { toolRemoved } from './tool-removed';
import { unknownTool } from './unknown-tool';

export const DOCUMENT_RULES: readonly DocumentRule[] = [
  misspeltKey,
  unknownTool,
  ignoredRestriction,
];

export const LINEAGE_RULES: readonly LineageRule[] = [toolRemoved, overrideWidens, serverConflict];
