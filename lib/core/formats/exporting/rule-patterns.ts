// A rule's patterns, for a client that spells them another way.
import { outsideRootOf, takesPath } from '../../permissions/call';
import type { Rule } from '../../permissions/policy';
import { isKnownTool } from '../../tools/tool-name';

/** Without those that only go with another, as `git` does with `git *`. */
export function sourcesOfRule({ inputs = [] }: Rule): string[] {
  const sources = inputs.flatMap(({ syntax, source }) => (syntax === 'regex' ? [] : source));
  const isImplied = (source: string): boolean =>
    sources.includes(`${source} *`) ||
    (source.endsWith('/**/**') && sources.includes(source.slice(0, -3)));
  return [...new Set(sources)].filter((source) => !isImplied(source));
}

/** As globs from the project's top. A `*` that crosses folders becomes `**`. */
export function globsOfRule(rule: Rule): string[] {
  const isGlob = rule.inputs?.[0]?.syntax === 'glob';
  const asGlob = (source: string): string =>
    source.replace(/(?<=^|\/)\*$/, '**').replace(/^\*(?![*/])/, '**/*');
  return sourcesOfRule(rule).map((source) => (isGlob ? source : asGlob(source)));
}

/** The words that the commands of a rule start with. Undefined if it is about others too. */
export function prefixesOfRule(rule: Rule): string[] | undefined {
  const prefixes = sourcesOfRule(rule).map((source) => source.replace(/ ?\*$/, ''));
  return prefixes.length > 0 && prefixes.every((prefix) => /^[^*?]+$/.test(prefix))
    ? prefixes
    : undefined;
}

/** A rule as canonical entries, such as `Bash(git *)` and `Edit(/src/**)`. */
export function entriesOfRule(rule: Rule): string[] {
  const tools = rule.tools
    .filter(isKnownTool)
    .filter((tool) => !['Monitor', 'PowerShell', 'MultiEdit'].includes(tool));
  if (!rule.inputs) return tools;
  const paths = globsOfRule(rule).map((glob) => (outsideRootOf(glob) === '~' ? glob : `/${glob}`));
  return tools.flatMap((tool) => {
    if (!takesPath(tool)) return sourcesOfRule(rule).map((source) => `${tool}(${source})`);
    return tool === 'Read' || tool === 'Edit' ? paths.map((path) => `${tool}(${path})`) : [];
  });
}
