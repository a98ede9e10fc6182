import { configurationSchema } from '@/schemas';
import type { Configuration } from '@/schemas/generated/configuration';
import validate from '@/schemas/generated/validate-configuration.cjs';
import { CATALOGUE } from '../catalogue/catalogue';
import { TARGET_IDS } from '../clients/targets';
import { LineIndex } from '../document/line-index';
import { parseFile } from '../document/parse';
import { fileProblem, type Problem } from '../document/problem';
import type { Range } from '../document/text-edit';
import { rangeOf } from '../document/tree';
import { entriesAt, valueAt, type Path, type Value } from '../document/value';
import { nearest, quote } from '../document/wording';
import { CONFIGURATION_FILE } from '../formats/configuration-name';
import type { ModelNames } from '../formats/exporting/export-role';
import { errorsOf } from '../kinds/kind';
import { Analysis } from '../language/analysis';
import type { RoleDocument } from '../language/role-document';
import type { Severities } from '../language/severities';
import { schemaFindings } from '../schema/schema-findings';
import {
  expectationFaults,
  expectationsOf,
  tasksOf,
  type TaskExpectation,
  type Expectation,
  type Fault,
} from './expectation';

export interface ReadConfiguration {
  include: string[];
  exclude: string[];
  rules: Severities;
  expectations: Expectation[];
  tasks: TaskExpectation[];
  models: ModelNames;
  shareUrl?: string;
  problems: Problem[];
}

export const NO_CONFIGURATION: ReadConfiguration = {
  include: [],
  exclude: [],
  rules: {},
  expectations: [],
  tasks: [],
  models: {},
  problems: [],
};

function unknownIds(value: Value | undefined): Fault[] {
  const maps: { key: string; noun: string; ids: readonly string[]; page: string }[] = [
    { key: 'rules', noun: 'rule', ids: Object.keys(CATALOGUE), page: 'docs/rules.md' },
    { key: 'models', noun: 'target', ids: TARGET_IDS, page: 'docs/export.md' },
  ];
  return maps.flatMap(({ key, noun, ids, page }) =>
    entriesAt(value, [key]).flatMap(([id]) => {
      if (ids.includes(id)) return [];
      const meant = nearest(id, ids);
      const advice =
        meant === undefined ? `The ids are in ${page}.` : `Did you mean ${quote(meant)}?`;
      return {
        path: [key, id],
        onKey: true,
        message: `There is no ${noun} ${quote(id)}. ${advice}`,
      };
    }),
  );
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
    ...[...findings, ...unknownIds(value), ...expectationFaults(value)].map(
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
    models = {},
    shareUrl,
  } = problems.length > 0 ? {} : ((value ?? {}) as Configuration);
  return {
    include,
    exclude,
    rules,
    expectations: expectationsOf(expect),
    tasks: tasksOf(expect),
    models,
    shareUrl,
    problems,
  };
}

const known = new WeakMap<RoleDocument, ReadConfiguration>();

function configurationOf(analysis: Analysis, document: RoleDocument): ReadConfiguration {
  const configuration = known.get(document) ?? readConfiguration(analysis.text(document.file));
  known.set(document, configuration);
  return configuration;
}

/** The configuration of the repository that a file lies in. */
export function configurationBeside(analysis: Analysis, file: string): ReadConfiguration {
  const own = analysis.fileAt(CONFIGURATION_FILE, file);
  const [document] = own === undefined ? [] : analysis.documentsOf(own);
  return document ? configurationOf(analysis, document) : NO_CONFIGURATION;
}

/** The configuration of each repository in a workspace. */
export function configurationsIn(
  analysis: Analysis,
): { document: RoleDocument; configuration: ReadConfiguration }[] {
  return analysis
    .filesAt(CONFIGURATION_FILE)
    .flatMap((file) => analysis.documentsOf(file))
    .map((document) => ({ document, configuration: configurationOf(analysis, document) }));
}

/** Where a field of a configuration is written. */
export function rangeInConfiguration(text: string, path: Path): Range | undefined {
  const root = parseFile(text, 'yaml', 1)[0]?.root;
  return root && rangeOf(root, path);
}
