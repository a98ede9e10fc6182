import { CANONICAL_CLIENT, CLIENTS, CLIENTS_BY_SIGNS } from '../clients/clients';
import type { Finding } from '../document/problem';
import { splitList } from '../document/split-list';
import { listAt, valueAt, type Path, type Value } from '../document/value';
import { joinWords, nearest, quote } from '../document/wording';
import { lookUp } from '../formats/tool-table';
import { ALLOWED, DENIED } from '../resolve/fields';
import { setFix } from '../schema/type-finding';
import { readToolList } from '../tools/tool-list';
import { BUILT_IN_TOOLS, isKnownTool, parseTool } from '../tools/tool-name';
import type { DocumentRule } from './rule';

const MOST_NAMED = 4;

const FOREIGN_NAMES = CLIENTS_BY_SIGNS.flatMap(({ toolNames }) =>
  typeof toolNames === 'object' ? toolNames.table : [],
);
const WITH_ANY_NAMES = [{ id: 'mplp' }, ...CLIENTS.filter(({ toolNames }) => toolNames === 'any')];

/** A name that came with the role from a client is right for that client. */
function isImportedName(role: Value, tool: string): boolean {
  const isListed = CLIENTS.some(
    ({ id, toolNames }) =>
      typeof toolNames === 'object' &&
      splitList(valueAt(role, ['extensions', id, 'tools'])).includes(tool),
  );
  const mayBeAnything = WITH_ANY_NAMES.some(
    ({ id }) => valueAt(role, ['extensions', id]) !== undefined,
  );
  return isListed || (mayBeAnything && nearest(tool, BUILT_IN_TOOLS) === undefined);
}

function foreignName(
  tool: string,
  translation: readonly string[],
  path: Path,
  verb: string,
): Finding {
  const message = `${quote(tool)} is another client’s name, so ${joinWords(translation.map(quote))} is not ${verb}. Roles use ${CANONICAL_CLIENT.label}’s names.`;
  const operations = translation.map(
    (value, index) => ({ type: index === 0 ? 'set' : 'insert', path, value }) as const,
  );
  return {
    rule: 'tools/foreign',
    severity: 'warning',
    path,
    message,
    fix: { kind: 'edit', title: `Change to ${joinWords(translation)}`, operations },
  };
}

function severalInOne(tools: readonly string[], path: Path, verb: string): Finding {
  const operations = tools
    .toReversed()
    .map((value, index) => ({ type: index === 0 ? 'set' : 'insert', path, value }) as const);
  return {
    rule: 'tools/misspelt',
    severity: 'warning',
    path,
    message: `This is read as one name, so ${joinWords(tools.map(quote))} are not ${verb}. Give each an entry.`,
    fix: { kind: 'edit', title: 'Split it', operations, givesAccess: verb === 'allowed' },
  };
}

function check(role: Value, path: Path, verb: string): Finding[] {
  const findings: Finding[] = [];
  const foreign: string[] = [];

  listAt(role, path).forEach((tool, index) => {
    if (typeof tool !== 'string' || BUILT_IN_TOOLS.includes(tool)) return;
    const several = readToolList(tool);
    if (several.length > 1 && several.every(isKnownTool))
      return void findings.push(severalInOne(several, [...path, index], verb));
    if (isKnownTool(tool) || isImportedName(role, tool)) return;
    const translation = lookUp(FOREIGN_NAMES, tool);
    if (translation && nearest(tool, translation) === undefined)
      return void findings.push(foreignName(tool, translation, [...path, index], verb));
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
  const message = `Not among ${CANONICAL_CLIENT.label}’s tool names: ${list}. Such a name is kept, and means something only to a client that knows it.`;
  return [...findings, { rule: 'tools/unknown', severity: 'info', path, onKey: true, message }];
}

/** Names are compared exactly, so `denied: [bash]` denies nothing. */
export const unknownTool: DocumentRule = (role) => [
  ...check(role, ALLOWED.path, 'allowed'),
  ...check(role, DENIED.path, 'denied'),
];
