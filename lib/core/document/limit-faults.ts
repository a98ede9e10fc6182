import type { RuleId } from '../catalogue/catalogue';
import { formatBytes, LIMITS } from './limits';
import type { SyntaxFault } from './tree';
import { count } from './wording';

function faultAt(offset: number, rule: RuleId, message: string): SyntaxFault {
  return { start: offset, end: offset + 1, rule, message };
}

const SIZE_LIMIT = formatBytes(LIMITS.documentBytes);

export function tooLarge(offset: number): SyntaxFault {
  const message = `This document is over the limit of ${SIZE_LIMIT}. Move long material to files and list them under \`context\`.`;
  return faultAt(offset, 'limit/document-size', message);
}

export function tooDeep(offset: number): SyntaxFault {
  const message = `This is nested deeper than the limit of ${LIMITS.documentDepth} levels. Flatten it.`;
  return faultAt(offset, 'limit/depth', message);
}

export function tooManyAliases(offset: number): SyntaxFault {
  const message = `This document is over the limit of ${LIMITS.documentAliases} aliases. Write some of the values out.`;
  return faultAt(offset, 'limit/aliases', message);
}

export function aliasesTooLarge(offset: number): SyntaxFault {
  const message = `Aliases multiply this document past the limit of ${SIZE_LIMIT}. Remove some of them.`;
  return faultAt(offset, 'limit/aliases', message);
}

export function tooManyTools(offset: number): SyntaxFault {
  const entries = count(LIMITS.toolListEntries, 'entry', 'entries');
  const message = `This list of tools is over the limit of ${entries} or ${formatBytes(LIMITS.toolListBytes)}. Name whole servers, or use wildcards.`;
  return faultAt(offset, 'limit/tool-list', message);
}

export function aliasLoop(offset: number): SyntaxFault {
  const message =
    'This alias stands inside the value that it repeats, so it never ends. Remove it.';
  return faultAt(offset, 'limit/aliases', message);
}
