import { configurationSchema } from '@/schemas';
import type { Configuration } from '@/schemas/generated/configuration';
import validate from '@/schemas/generated/validate-configuration.cjs';
import { CATALOGUE, isRuleId } from '../catalogue/catalogue';
import { LineIndex } from '../document/line-index';
import { parseFile } from '../document/parse';
import { fileProblem, type Problem } from '../document/problem';
import type { Range } from '../document/text-edit';
import { rangeOf } from '../document/tree';
import { entriesAt, valueAt, type Path, type Value } from '../document/value';
import { nearest, quote } from '../document/wording';
import { errorsOf } from '../kinds/kind';
import { Analysis } from '../language/analysis';
import { CONFIGURATION_FILE } from '../language/configuration-file';
import type { RoleDocument } from '../language/role-document';
import type { Severities } from '../language/severities';
import { schemaFindings } from '../schema/schema-findings';
import { expectationFaults, expectationsOf, type Expectation, type Fault } from './expectation';

export interface ReadConfiguration {
  include: string[];
  exclude: string[];
  rules: Severities;
  expectations: Expectation[];
  problems: Problem[];
}

export const NO_CONFIGURATION: ReadConfiguration = {
  include: [],
  exclude: [],
  rules: {},
  expectations: [],
  problems: [],
};

function unknownRules(value: Value | undefined): Fault[] {
  return entriesAt(value, ['rules']).flatMap(([id]) => {
    if (isRuleId(id)) return [];
    const meant = nearest(id, Object.keys(CATALOGUE));
    const advice =
      meant === undefined ? 'The ids are in docs/rules.md.' : `Did you mean ${quote(meant)}?`;
    return {
      path: ['rules', id],
      onKey: true,
      message: `There is no rule ${quote(id)}. ${advice}`,
    };
  });
}

/** One with a fault counts as none, so that no file is left out by a guess. */
export function readConfiguration(text: string): ReadConfiguration {
  const [{ value, root, faults } = { value: null, faults: [] }] = parseFile(text, 'yaml', 1);
  const written = (path: Path): string => JSON.stringify(valueAt(value, path));
  const errors = value === undefined ? [] : errorsOf(validate)(value ?? {});
  const findings = schemaFindings(errors, {
    schema: configurationSchema,
    value: value ?? {},
    written,
  });

  const places = [
    ...faults,
    ...[...findings, ...unknownRules(value), ...expectationFaults(value)].map(
      ({ path, onKey, message }) => ({
        start: root ? rangeOf(root, path, onKey ? 'key' : 'value').start : 0,
        message,
      }),
    ),
  ];
  const problems = places.map(({ start, message }) => {
    const { line, column } = new LineIndex(text).positionAt(start);
    const problem = fileProblem(CONFIGURATION_FILE, 'file/configuration', message);
    return { ...problem, line, column, endLine: line, endColumn: column + 1 };
  });
  const {
    include = [],
    exclude = [],
    rules = {},
    expect,
  } = problems.length > 0 ? {} : ((value ?? {}) as Configuration);
  return { include, exclude, rules, expectations: expectationsOf(expect), problems };
}

const known = new WeakMap<RoleDocument, ReadConfiguration>();

/** The configuration of each repository in a workspace. */
export function configurationsIn(
  analysis: Analysis,
): { document: RoleDocument; configuration: ReadConfiguration }[] {
  return analysis
    .filesAt(CONFIGURATION_FILE)
    .flatMap((file) => analysis.documentsOf(file))
    .map((document) => {
      const configuration = known.get(document) ?? readConfiguration(analysis.text(document.file));
      known.set(document, configuration);
      return { document, configuration };
    });
}

/** Where a field of a configuration is written. */
export function rangeInConfiguration(text: string, path: Path): Range | undefined {
  const root = parseFile(text, 'yaml', 1)[0]?.root;
  return root && rangeOf(root, path);
}
