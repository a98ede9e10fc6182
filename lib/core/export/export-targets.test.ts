import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse as parseToml } from 'smol-toml';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { exportTo, readMarkdown } from '@/lib/testing/exports';
import { importFiles, markdown } from '@/lib/testing/imports';
import { analyse, ossa, parents } from '@/lib/testing/roles';
import { extendedOssaRoleSchema } from '@/schemas';
import { TARGET_IDS, targetsNamed } from '../clients/targets';
import { findSecrets } from '../document/secrets';
import { awkwardText } from '../document/testing/arbitraries';
import { Analysis } from '../language/analysis';
import { permits } from '../tools/algebra';
import { targetFindings } from './role-for-export';
import { runTargetExport } from './run-target-export';

const limited = (tools, extensions?) => ossa('a', { role: 'Go.', tools }, extensions);
const headerOf = (result, path) => readMarkdown(result.texts[path]).fields;

describe.each(TARGET_IDS)('the report for %s', (target) => {
  const role = parse(readFileSync('examples/every-field.role.yaml', 'utf8'));
  const full = {
    ...role,
    spec: { ...role.spec, extends: parents('base'), mine: 'zebra' },
    extensions: { other: { key: 'quagga' } },
  };
  const { report, texts } = exportTo(
    target,
    full,
    ossa('base', {}, { rolesmith: { abstract: true } }),
  );

  it('has a row for every field of the schema, and for keys of the user’s own', () => {
    const fieldsOf = (schema, path) =>
      schema.properties
        ? Object.entries(schema.properties).flatMap(([key, child]) =>
            fieldsOf(child, `${path}.${key}`),
          )
        : path;
    const { metadata, spec } = extendedOssaRoleSchema.properties;
    const expected = [
      ...fieldsOf(metadata, '$.metadata'),
      ...fieldsOf(spec, '$.spec'),
      '$.spec.mine',
      '$.extensions.other.key',
    ];
    expect(report.map(({ field }) => field).sort()).toEqual(expected.sort());
    expect(report.filter(({ status, detail }) => status !== 'kept' && !detail)).toEqual([]);
  });

  it('says dropped exactly for what is in no file', () => {
    // prettier-ignore
    const traces = {
      version: '3.1.4', description: 'Writes schema', labels: 'warehouse', annotations: 'storage-guild', role: 'reversible',
      preamble: 'orders table', constraints: 'Never drop', skills: 'explain-plan', on_activate: 'database-up',
      on_deactivate: 'database-down', pre_commit: 'lint-sql', post_save: 'format-sql', files: 'structure.sql',
      schemas: 'orders.json', knowledge: 'locking.md', servers: 'ledger-server', file_patterns: 'db/migrate',
      env: 'rehearsal', mine: 'zebra', key: 'quagga',
    };
    const everything = Object.values(texts).join();
    const dropped = report
      .filter(({ status }) => status === 'dropped')
      .map(({ field }) => field.split('.').at(-1));
    const keys = Object.keys(traces);
    expect(keys.filter((key) => !everything.includes(traces[key]))).toEqual(
      keys.filter((key) => dropped.includes(key)),
    );
  });
});

describe('ways in which an innocent file grants everything', () => {
  const CLAUDE = '.claude/agents/a.md';

  // prettier-ignore
  it.each([
    ['claude-code', CLAUDE, { allowed: [] }, { tools: [] }],
    ['claude-code', CLAUDE, { allowed: ['Read', 'Bash(git *)'] }, { tools: 'Read' }],
    ['claude-code', CLAUDE, { allowed: ['Read', 'Bash'], denied: ['Bash(rm *)'] }, { tools: 'Read' }],
    ['claude-code', CLAUDE, { allowed: ['Read', 'all but Bash'] }, { tools: 'Read' }],
    ['copilot', '.github/agents/a.agent.md', { allowed: [] }, { tools: [] }],
    ['copilot', '.github/agents/a.agent.md', { allowed: ['Grep', 'Write', 'MultiEdit'] }, { tools: ['grep', 'create', 'search/textSearch', 'edit/createFile'] }],
    ['claude-code', CLAUDE, { allowed: ['Read', 'mcp__db'], denied: ['mcp__*__drop'] }, { tools: 'Read' }],
    ['copilot', '.github/agents/a.agent.md', { allowed: ['Read', 'mcp__execute'] }, { tools: ['read'] }],
    ['opencode', '.opencode/agents/a.md', { denied: ['Read(/k/*.{pem,key})'] }, { permission: { read: { 'k/*.pem': 'deny', 'k/*.key': 'deny' } } }],
    ['opencode', '.opencode/agents/a.md', { allowed: ['mcp__db', 'mcp__db_admin__list'] }, { permission: { '*': 'deny', 'db_*': 'allow', 'db_admin_*': 'deny', db_admin_list: 'allow' } }],
    ['gemini', '.gemini/agents/a.md', { allowed: ['Read', 'Nope'] }, { tools: ['read_file'] }],
    ['opencode', '.opencode/agents/a.md', { allowed: [] }, { mode: 'all', permission: { '*': 'deny' } }],
    ['opencode', '.opencode/agents/a.md', { allowed: ['Glob', 'Edit'] }, { permission: { '*': 'deny', glob: 'allow' } }],
    ['opencode', '.opencode/agents/a.md', { denied: ['Write', 'Bash(rm *)'] }, { permission: { edit: 'deny', bash: { 'rm *': 'deny' } } }],
  ])('%s, %s: %j is narrowed', (target, path, tools, expected) => {
    const result = exportTo(target, limited(tools));
    const header = headerOf(result, path);
    expect(Object.fromEntries(Object.keys(expected).map((key) => [key, header[key]]))).toEqual(expected);
    expect(Object.values(result.statuses)).not.toContain('widened');
  });

  it.each([
    ['claude-code', { allowed: ['Bash(git *)'] }, undefined],
    ['claude-code', { allowed: ['Grep'] }, { 'claude-code': { memory: 'project' } }],
    ['claude-code', { allowed: ['Grep'] }, { rolesmith: { type: 'rule' } }],
    ['codex', { allowed: ['Read'] }, undefined],
    ['cursor', { allowed: ['Read'] }, undefined],
    ['roo', { allowed: ['mcp__crm__find'] }, undefined],
    ['agents-md', { allowed: [] }, undefined],
  ])('%s cannot hold %j with %j, and says so', (target, tools, extensions) => {
    const role = limited(tools, extensions);
    expect(exportTo(target, role).statuses.allowed).toBe('widened');
    expect(
      runTargetExport(analyse(role), { targets: [target], allowWidening: false, name: 'x' })
        .download,
    ).toBeUndefined();
  });

  it('lists the tools of a role that only denies, since Copilot reads Claude’s files too', () => {
    const { tools } = headerOf(
      exportTo('claude-code', limited({ denied: ['Bash', 'Edit', 'Write'] })),
      CLAUDE,
    );
    expect(tools).toBe('Read, Grep, Glob, WebFetch, WebSearch, Agent, Skill, TodoWrite');
  });

  it('lets an edited tool list win over what an import kept', () => {
    const result = exportTo(
      'copilot',
      limited({ allowed: ['Read'] }, { copilot: { tools: ['read', 'execute'] } }),
    );
    expect(headerOf(result, '.github/agents/a.agent.md').tools).toEqual(['read']);
  });

  it('says that Codex cannot deny a tool of the project’s servers', () => {
    expect(exportTo('codex', limited({ denied: ['mcp__prod__drop'] })).statuses.denied).toBe(
      'widened',
    );
  });

  it('keeps what an imported OpenCode agent asked for, when its limits change', () => {
    const permission = { read: { 'secrets/*': 'ask' } };
    const result = exportTo(
      'opencode',
      limited({ denied: ['Bash'] }, { opencode: { permission } }),
    );
    expect(headerOf(result, '.opencode/agents/a.md').permission).toEqual({
      ...permission,
      bash: 'deny',
    });
  });

  it('confines Roo’s editing to the allowed paths', () => {
    const { texts } = exportTo(
      'roo',
      limited({ allowed: ['Edit(docs/*.md)', 'Write(docs/*.md)'] }),
    );
    const [[, { fileRegex }]] = parse(texts['.roomodes']).customModes[0].groups;
    expect(
      ['docs/a.md', 'docs/b/a.md', 'docs/axmd'].map((path) => new RegExp(fileRegex).test(path)),
    ).toEqual([true, false, false]);
  });

  it.each(['claude-code', 'copilot', 'gemini', 'opencode', 'roo'])(
    '%s, read back, grants nothing new unless it said so',
    (target) => {
      const forms = [
        'Read',
        'Grep',
        'Glob',
        'Edit',
        'Write',
        'Bash',
        'Bash(git *)',
        'Edit(docs/**)',
        'Agent(b)',
        'mcp__crm',
        'mcp__crm__find',
        'mcp__*',
        'mcp__*__wipe',
        'Write(docs/**)',
        'Edit(**/a)',
      ];
      const probes = [
        'Read',
        'Grep',
        'Edit(src/a)',
        'Edit(docs/a)',
        'Write(src/a)',
        'Bash(git log)',
        'Bash(rm x)',
        'mcp__crm__find',
        'mcp__crm__wipe',
        'mcp__other__x',
      ];
      const list = fc.option(fc.subarray(forms, { maxLength: 5 }), { nil: undefined });
      const servers = [{ name: 'crm', transport: 'stdio', command: 'crm' }];

      const property = fc.property(list, list, (allowed, denied) => {
        const { texts, statuses } = exportTo(
          target,
          ossa('a', { role: 'Go.', tools: { allowed, denied }, protocols: { mcp: { servers } } }),
        );
        if (Object.values(statuses).includes('widened')) return;
        const back = importFiles(texts).roles[0].spec.tools ?? {};
        // The importer takes Copilot's `editFiles` in VS Code's sense; the command line only edits with it.
        const tried = Object.values(texts).join().includes('editFiles')
          ? probes.filter((tool) => !tool.startsWith('Write'))
          : probes;
        expect(
          tried.filter((tool) => permits(back, tool) && !permits({ allowed, denied }, tool)),
        ).toEqual([]);
      });
      fc.assert(property, { numRuns: 300 });
    },
  );
});

it('keeps awkward text as text in every file', () => {
  const text = fc
    .tuple(awkwardText, fc.constantFrom('', '"""', "'''", '\u2028', '\x7f', '\\'), awkwardText)
    .map((parts) => `x${parts.join('')}x`);
  const property = fc.property(text, text, (description, persona) => {
    const role = {
      ...ossa('a', { role: persona, tools: { allowed: ['Read'] } }),
      metadata: { name: 'a', description },
    };
    for (const target of ['claude-code', 'copilot', 'cursor', 'gemini', 'opencode']) {
      const { fields, body } = readMarkdown(exportTo(target, role).files[0].text);
      expect([fields.description, body]).toEqual([description, `${persona}\n`]);
    }
    expect(parseToml(exportTo('codex', role).texts['.codex/agents/a.toml'])).toMatchObject({
      description,
      developer_instructions: `${persona}\n`,
    });
    expect(parse(exportTo('roo', role).texts['.roomodes']).customModes[0]).toMatchObject({
      description,
      roleDefinition: persona,
    });
    expect(
      JSON.parse(
        `[${/goal: str = \(?([^]*?)\)?\n {4}constraints/.exec(exportTo('metagpt', role).files[0].text)[1].trim().split(/\n\s*/).join()}]`,
      ).join(''),
    ).toBe(description);
  });
  fc.assert(property, { numRuns: 150 });
});

it('writes Cursor’s globs bare, with braces expanded', () => {
  const rule = ossa(
    'a',
    { role: 'Go.', activation: { file_patterns: ['*.css', 'ui/*.{vue,ts}'] } },
    { rolesmith: { type: 'rule' } },
  );
  expect(exportTo('cursor', rule).texts['.cursor/rules/a.mdc']).toBe(
    '---\nglobs: *.css,ui/*.vue,ui/*.ts\nalwaysApply: false\n---\n\nGo.\n',
  );
});

it('writes no empty hooks, and reads its own back', () => {
  expect(
    exportTo('claude-code', ossa('a', { hooks: {} }, { 'claude-code': { hooks: { Stop: [] } } }))
      .files[0].text,
  ).not.toContain('hooks');
  const hooks = {
    on_activate: 'up',
    on_deactivate: 'down',
    pre_commit: "test 'it'",
    post_save: 'format',
  };
  for (const target of ['claude-code', 'copilot']) {
    expect(importFiles(exportTo(target, ossa('a', { hooks })).texts).roles[0].spec.hooks).toEqual(
      hooks,
    );
  }
});

it('hands off by display name', () => {
  const { changes } = importFiles({
    '.github/agents/qa.agent.md': markdown('name: Test Lead\ndescription: d'),
    '.github/agents/dev.agent.md': markdown('description: d\nhandoffs: [{label: Go, agent: qa}]'),
  });
  const result = exportTo('copilot', new Analysis(new Map(changes)));
  expect(headerOf(result, '.github/agents/dev.agent.md').handoffs[0].agent).toBe('Test Lead');
});

it('builds a MetaGPT class from its compatibility block, and lets no code in', () => {
  const metaGPTCompatibility = {
    roleClass: 'Planner',
    actions: ['WritePlan', 'x); import os'],
    watchedMessages: ['UserRequirement'],
  };
  const { files, statuses } = exportTo(
    'metagpt',
    ossa('a', {}, { mplp: { metaGPTCompatibility } }),
  );
  expect(files[0].text).toMatch(
    /class Planner\(Role\):[^]*set_actions\(\[WritePlan\]\)\n +self\._watch\(\[UserRequirement\]\)/,
  );
  expect([files[0].text.includes('import os'), statuses.metaGPTCompatibility]).toEqual([
    false,
    'approximated',
  ]);
});

it.each([
  ['copilot', ossa('a', { role: 'x'.repeat(30_001) }), 'target/prompt-length'],
  ['gemini', ossa('a', { role: 'Use ${HOME}.' }), 'target/template'],
  ['opencode', ossa('build'), 'target/name'],
])('checks a role for %s', (target, role, rule) => {
  const analysis = analyse(role);
  expect(targetFindings(analysis, analysis.roles()[0], targetsNamed([target]))).toContainEqual(
    expect.objectContaining({ rule }),
  );
});

it('refuses two roles that would overwrite one server', () => {
  const using = (name) =>
    ossa(name, {
      protocols: { mcp: { servers: [{ name: 'db', transport: 'stdio', command: name }] } },
    });
  expect(exportTo('opencode', using('a'), using('b')).refused).toEqual([
    { role: 'b', reason: expect.stringContaining('`mcp.db`') },
  ]);
});

it.each([
  [`# token ghp_${'a1'.repeat(18)}`, 1],
  [`API_KEY: "${'k9'.repeat(10)}"`, 1],
  ['url: postgres://app:hunter22@db/main', 1],
  ['API_KEY: ${API_KEY}', 0],
  ['Never print a token or a password: ask first', 0],
])('looks for a secret in %j', (text, found) => expect(findSecrets('a', text)).toHaveLength(found));
