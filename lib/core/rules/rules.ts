import { allowedAndDenied } from './allowed-and-denied';
import { ignoredRestriction } from './ignored-restriction';
import { impreciseNumber } from './imprecise-number';
import { incompleteServer } from './incomplete-server';
import { gateAgent } from './iris-gate-agent';
import { repeatedCapability, staleFingerprint } from './iris-sprite';
import { stepOrder } from './iris-step-order';
import { lawDropped } from './law-dropped';
import { lostSection } from './lost-section';
import { misplacedKey } from './misplaced-key';
import { misspeltKey } from './misspelt-key';
import { overrideWidens } from './override-widens';
import { plainSecret } from './plain-secret';
import { promptNeedsTool } from './prompt-needs-tool';
import { rosterRepeats } from './roster-repeats';
import type { DocumentRule, LineageRule } from './rule';
import { serverConflict } from './server-conflict';
import { serverNotAllowed } from './server-not-allowed';
import { shellCanWrite } from './shell-can-write';
import { toolRemoved } from './tool-removed';
import { undeclaredServer } from './undeclared-server';
import { unknownTool } from './unknown-tool';

export const DOCUMENT_RULES: readonly DocumentRule[] = [
  misspeltKey,
  misplacedKey,
  unknownTool,
  allowedAndDenied,
  ignoredRestriction,
  incompleteServer,
  serverNotAllowed,
  promptNeedsTool,
  plainSecret,
  repeatedCapability,
  staleFingerprint,
  stepOrder,
  gateAgent,
  rosterRepeats,
  impreciseNumber,
];

/** A client's own file has no parents, and may use any server of its project. */
export const CLIENT_LINEAGE_RULES: readonly LineageRule[] = [shellCanWrite];

export const LINEAGE_RULES: readonly LineageRule[] = [
  toolRemoved,
  overrideWidens,
  shellCanWrite,
  serverConflict,
  undeclaredServer,
  lawDropped,
  lostSection,
];
