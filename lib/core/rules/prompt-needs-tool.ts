import { clientById, formatById } from '../clients/formats';
import type { Finding } from '../document/problem';
import { lineEnd, lineStart } from '../document/scan';
import { textAt, textsAt, valueAt } from '../document/value';
import { quote } from '../document/wording';
import { FIELD } from '../formats/exporting/fields';
import { lookUp } from '../formats/tool-table';
import type { DocumentKind } from '../kinds/kind';
import { leavesAny } from '../permissions/access';
import { ALLOWED, DENIED } from '../resolve/fields';
import { isKnownTool, parseMcpTool, parseTool } from '../tools/tool-name';
import type { DocumentRule } from './rule';
import { serverNames } from './undeclared-server';

/** "Use the Write tool", or "call `mcp__db__query`". A tool's bare name is mostly a plain word. */
const CALL =
  /\b(?:use|using|call|invoke|run|with|via) (?:the )?[`*]*(?:([A-Za-z_]+)[`*]* tool\b|(mcp__[\w-]+__[\w-]+)|(?<=`)([A-Z]\w+)`(?= to ))/gi;

/** The sentence forbids the tool, tells of someone else, or allows for its absence. */
const NO_ORDER =
  /\b(not|never|no|without|avoid|cannot|instead|if|when|unless|available|user|example|assistant)\b|n['’]t\b/i;

const CODE_BLOCK = /^ *```[^]*?^ *```/gm;

function sentenceAround(text: string, offset: number): string {
  const line = text.slice(lineStart(text, offset), lineEnd(text, offset));
  const start = line.lastIndexOf('. ', offset - lineStart(text, offset)) + 1;
  return line.slice(start).split('. ')[0] ?? '';
}

/** The canonical tools that a name stands for, if it is surely a tool's. */
function toolsNamed(name: string, kind: DocumentKind): readonly string[] {
  const names = clientById(formatById(kind.id)?.client)?.toolNames;
  const own =
    typeof names === 'object' && /[_A-Z]/.test(name) ? lookUp(names.table, name) : undefined;
  return own ?? (isKnownTool(name) ? [parseTool(name).name] : []);
}

/** A prompt that tells the agent to call a tool which it lacks. */
export const promptNeedsTool: DocumentRule = (role, kind) => {
  const prompt = textAt(role, FIELD.role)?.replace(CODE_BLOCK, '');
  const allowed =
    valueAt(role, ALLOWED.path) === undefined ? undefined : textsAt(role, ALLOWED.path);
  const limits = { allowed, denied: textsAt(role, DENIED.path) };
  if (prompt === undefined || (!allowed && limits.denied.length === 0)) return [];

  const own = formatById(kind.id)?.offersOwnServers ? serverNames(role) : [];
  const findings = new Map<string, Finding>();
  for (const match of prompt.matchAll(CALL)) {
    const name = match[1] ?? match[2] ?? match[3] ?? '';
    const tools = toolsNamed(name, kind);
    const isHad = (tool: string): boolean =>
      leavesAny(limits, [tool]) || own.includes(parseMcpTool(tool)?.server ?? '');
    if (tools.length === 0 || tools.some(isHad) || findings.has(name)) continue;
    if (NO_ORDER.test(sentenceAround(prompt, match.index))) continue;
    findings.set(name, {
      rule: 'prompt/missing-tool',
      severity: 'warning',
      path: FIELD.role,
      excerpt: match[0],
      message: `The prompt tells the agent to use ${quote(name)}, which it does not have. Allow that tool, or change the prompt.`,
    });
  }
  return [...findings.values()];
};
