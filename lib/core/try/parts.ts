import { estimateTokens } from '../document/limits';
import type { PartKind } from '../formats/client-run';
import type { RoleDocument } from '../language/role-document';
import { pathInCopy } from './inert-copy';
import { nameIn, type Start } from './start';

/** One stretch of what a model is sent. */
export interface Part {
  kind: PartKind;
  /** The name of the item that it comes from, and that item's id and file. */
  name?: string;
  id?: string;
  file?: string;
  /** Both are absent where they are the client's own, and only a run can tell. */
  text?: string;
  tokens?: number;
}

export function partOf(kind: PartKind, text: string): Part {
  return { kind, text, tokens: estimateTokens(text) };
}

export function partFrom(start: Start, document: RoleDocument, kind: PartKind, text: string): Part {
  const { id, file } = start.sourceOf?.(document) ?? document;
  const name = kind === 'instructions' ? pathInCopy(document) : nameIn(start, document);
  return { ...partOf(kind, text), name, id, file };
}

export function namesOfParts(parts: readonly Part[], kind: PartKind): string[] {
  return [...new Set(parts.flatMap((part) => (part.kind === kind ? (part.name ?? []) : [])))];
}

export function tokensIn(parts: readonly Part[]): number {
  return parts.reduce((sum, { tokens = 0 }) => sum + tokens, 0);
}
