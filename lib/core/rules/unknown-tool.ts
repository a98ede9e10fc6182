import type { Finding } from '../document/problem';
import { listAt, type Path, type Value } from '../document/value';
import { joinWords, nearest, quote } from '../document/wording';
import { ALLOWED, DENIED } from '../resolve/fields';
import { setFix } from '../schema/type-finding';
import { BUILT_IN_TOOLS, isKnownTool, parseTool } from '../tools/tool-name';
import type { DocumentRule } from './rule';

const MOST_NAMED = 4;

function check(role: Value, path: Path, verb: string): Finding[] {
  const findings: Finding[] = [];
  const foreign: string[] = [];

  listAt(role, path).forEach((tool, index) => {
    if (typeof tool !== 'string' || isKnownTool(tool)) return;
    const { name } = parseTool(tool);
    const meant = nearest(name, BUILT_IN_TOOLS);
    if (meant === undefined) return void foreign.push(tool);
    findings.push({
      rule: 'tools/misspelt',
      severity: 'warning',
      path: [...path, index],
      message: `${quote(name)} is not a tool’s name, so ${quote(meant)} is not ${verb}. Did you mean it?`,
      fix: setFix(`Change to ${meant}`, [...path, index], tool.replace(name, meant)),
    });
  });
  if (foreign.length === 0) return findings;

  const names = foreign.slice(0, MOST_NAMED).map(quote);
  const list = joinWords(
    foreign.length > MOST_NAMED ? [...names, `${foreign.length - MOST_NAMED} more`] : names,
  );
  const message = `Not among Claude Code’s tool names: ${list}. Such a name is kept, and means something only to a client that knows it.`;
  return [...findings, { rule: 'tools/unknown', severity: 'info', path, onKey: true, message }];
}

/** Names are compared exactly, so `denied: [bash]` denies nothing. */
export const unknownTool: DocumentRule = (role) => [
  ...check(role, ALLOWED.path, 'allowed'),
  ...check(role, DENIED.path, 'denied'),
];
