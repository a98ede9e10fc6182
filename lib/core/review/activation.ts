import { entriesAt, textAt, textsAt, valueAt, type Value } from '../document/value';
import { quote } from '../document/wording';
import type { Analysis } from '../language/analysis';
import { roleUseOf } from '../language/role-use';
import { matchesGlob } from '../tools/glob-match';

export interface Situation {
  /** Open files, from the project's root. */
  files: string[];
  command?: string;
  env: Record<string, string>;
}

/** Programs rely on this shape. */
export interface Activation {
  name: string;
  active: boolean;
  reason: string;
}

const LONGEST_PATTERN = 500;

function matches(pattern: string, file: string): boolean {
  if (pattern === '' || pattern.length > LONGEST_PATTERN) return false;
  const plain = (path: string): string => path.replace(/^\.?\//, '');
  // As in .gitignore, a pattern without a slash matches in any folder.
  const glob = pattern.includes('/') ? plain(pattern) : `**/${pattern}`;
  return matchesGlob(glob, plain(file.replaceAll('\\', '/')));
}

function spelt(command: string): string {
  return command.trim().replace(/^\//, '').replace(/\s+/g, ' ');
}

function trigger(activation: Value, { files, command }: Situation): string | undefined {
  const own = textAt(activation, ['command']);
  if (own !== undefined && command && `${spelt(command)} `.startsWith(`${spelt(own)} `))
    return `The command is ${quote(own)}.`;
  for (const pattern of textsAt(activation, ['file_patterns'])) {
    const file = files.find((candidate) => matches(pattern, candidate));
    if (file !== undefined) return `${quote(file)} matches ${quote(pattern)}.`;
  }
  return undefined;
}

function whyUntriggered(activation: Value): string {
  const reason = 'Neither the command nor any file matches.';
  const patterns = textsAt(activation, ['file_patterns']);
  if (patterns.every(({ length }) => length <= LONGEST_PATTERN)) return reason;
  return `${reason} A pattern of over ${LONGEST_PATTERN} characters matches nothing.`;
}

function judge(activation: Value, situation: Situation): Omit<Activation, 'name'> {
  const conditions = entriesAt(activation, ['env']);
  const unmet = conditions.find(([name, value]) => valueAt(situation.env, [name]) !== value);
  const hasTrigger =
    textAt(activation, ['command']) !== undefined ||
    textsAt(activation, ['file_patterns']).length > 0;
  if (!hasTrigger && conditions.length === 0)
    return { active: false, reason: 'It has no conditions.' };

  const triggered = hasTrigger ? trigger(activation, situation) : 'The environment matches.';
  if (triggered === undefined) return { active: false, reason: whyUntriggered(activation) };
  if (!unmet) return { active: true, reason: triggered };
  const needs = quote(`${unmet[0]}=${textAt(unmet[1], [])}`);
  return {
    active: false,
    reason: hasTrigger ? `${triggered} But it also needs ${needs}.` : `It needs ${needs}.`,
  };
}

/** For each role that has an activation, its own or inherited: whether it is on, and why. */
export function activations(analysis: Analysis, situation: Situation): Activation[] {
  const results = analysis.roles().flatMap((document) => {
    const { name, role } = document;
    const activation = valueAt(analysis.effective(document)?.manifest, ['spec', 'activation']);
    if (activation === undefined || roleUseOf(role) === 'abstract') return [];
    if (analysis.blockers(document).length > 0)
      return { name, active: false, reason: 'It has errors.' };
    return { name, ...judge(activation, situation) };
  });
  return results.sort((a, b) => Number(b.active) - Number(a.active));
}

/** `NAME=value` lines as a map. A line without `=` is a name with an empty value. */
export function parseEnvironment(lines: readonly string[]): Record<string, string> {
  const pairs = lines.map((line) => /^([^=]*)=?(.*)$/s.exec(line.trim()) ?? []);
  return Object.fromEntries(pairs.flatMap(([, name, value = '']) => (name ? [[name, value]] : [])));
}
