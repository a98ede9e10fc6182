import { readdirSync } from 'node:fs';
import next from 'eslint-config-next';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const VIEWS = readdirSync(new URL('components', import.meta.url))
  .filter((name) => name !== 'workbench' && name !== 'ui')
  .map((name) => `components/${name}`);

// A folder may import from the rows below its own, and from nothing else.
const LAYERS = [
  ['app', 'site'],
  ['components/workbench'],
  VIEWS,
  ['components/ui'],
  ['lib/cli', 'lib/library', 'lib/session'],
  ['lib/server', 'lib/mcp', 'lib/engine', 'lib/verify'],
  ['lib/backends'],
  ['lib/links', 'lib/report'],
  ['lib/api-client', 'lib/drawing'],
  ['lib/core/try'],
  ['lib/core/export', 'lib/core/import'],
  ['lib/core/review'],
  ['lib/core/refactor'],
  ['lib/core/workspace'],
  ['lib/core/language'],
  ['lib/core/rules'],
  ['lib/core/clients'],
  ['lib/core/formats'],
  ['lib/core/receipts'],
  ['lib/core/identity'],
  ['lib/core/permissions'],
  ['lib/core/resolve'],
  ['lib/core/tools'],
  ['lib/core/kinds'],
  ['lib/core/schema'],
  ['lib/core/document'],
  ['lib/core/catalogue'],
  ['schemas'],
];

const zones = LAYERS.flatMap((row, depth) =>
  row.map((target) => ({
    target,
    from: LAYERS.slice(0, depth + 1)
      .flat()
      .filter((folder) => folder !== target),
    message: 'Imports point down the table in docs/architecture.md.',
  })),
).filter(({ from }) => from.length > 0);

const MONACO = {
  group: ['monaco-editor*'],
  message: 'Only in components/editor.',
};
const FLOW = { group: ['@xyflow/*'], message: 'Only in components/graph.' };
const HOSTS = {
  regex: '^(node:|(react|react-dom|next|zustand|idb)(/|$))',
  message: 'The core is pure.',
};
const HOST_GLOBALS = [
  'window',
  'document',
  'navigator',
  'localStorage',
  'fetch',
  'process',
  'Buffer',
];

const banImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

const KIND_ID =
  '/^(ossa|mplp|sprite|council|chain|roster|[\\w-]+\\u002f(agent|rule|instructions))$/';
const KIND_COMPARISONS = [
  `BinaryExpression[operator=/^[!=]==$/][left.name!='widget'] > Literal[value=${KIND_ID}]`,
  `SwitchCase > Literal[value=${KIND_ID}]`,
  `MemberExpression[property.name='includes'] > ArrayExpression > Literal[value=${KIND_ID}]`,
].map((selector) => ({
  selector,
  message: 'Ask the kind a question instead; see DocumentKind in lib/core/kinds/kind.ts.',
}));

const UNTYPED = [
  '**/*.test.ts',
  '**/testing/**',
  'e2e/**',
  'conformance/**',
  '**/*.mjs',
  '*.config.ts',
];

const WITHOUT_REACT = Object.fromEntries(
  next
    .flatMap(({ rules = {} }) => Object.keys(rules))
    .filter((rule) => /^(react|react-hooks|jsx-a11y)\//.test(rule))
    .map((rule) => [rule, 'off']),
);

export default defineConfig(
  globalIgnores(['.next', 'dist', '**/generated', 'test-results', 'next-env.d.ts']),
  next,
  typescript.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { project: 'tsconfig.json' } },
    rules: {
      ...banImports(MONACO, FLOW),
      eqeqeq: 'error',
      'no-alert': 'error',

      'import/no-restricted-paths': ['error', { zones }],
      'react/no-danger': 'error',
      // It warns about the React Compiler, which this project does not use.
      'react-hooks/incompatible-library': 'off',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['{app,components,lib,site}/**'],
    ignores: [...UNTYPED, 'lib/core/kinds/**'],
    rules: { 'no-restricted-syntax': ['error', ...KIND_COMPARISONS] },
  },
  // React's rules take a fifth of the run, and have nothing to find in these.
  {
    ignores: ['{app,components,site}/**', 'lib/{report,session}/**', '**/*.tsx'],
    rules: WITHOUT_REACT,
  },
  { files: ['components/editor/**'], rules: banImports(FLOW) },
  { files: ['components/graph/**'], rules: banImports(MONACO) },
  {
    files: ['lib/core/**', 'lib/library/**'],
    ignores: UNTYPED,
    rules: {
      ...banImports(MONACO, FLOW, HOSTS),
      'no-restricted-globals': ['error', ...HOST_GLOBALS],
    },
  },
  {
    files: UNTYPED,
    extends: [typescript.configs.disableTypeChecked],
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'off',
      // Tests may set a part up through the layers above it.
      'import/no-restricted-paths': 'off',
    },
  },
);
