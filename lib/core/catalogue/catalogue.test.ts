import { expect, it } from 'vitest';
import { openRegistry } from '@/lib/server/registry/testing/open-registry';
import { publish } from '@/lib/server/registry/publish';
import { resolveRole } from '@/lib/library';
import { targetsNamed } from '../clients/targets';
import { exportToTargets } from '../export/export-targets';
import { targetFindings } from '../export/role-for-export';
import { Analysis } from '../language/analysis';
import { readAgents } from '../review/assignment/read-agents';
import { treeOf } from '../workspace/file-tree';
import { Gathering } from '../workspace/gathering';
import { allProblems } from '../review/all-problems';
import { CATALOGUE } from './catalogue';

const encoded = (text) => new TextEncoder().encode(text);

function validated(files, lenient) {
  const gathering = new Gathering();
  const tree = treeOf(new Map(Object.entries(files).map(([path, text]) => [path, encoded(text)])));
  gathering.addTree({ ...tree, isComplete: true }, { root: '', nameOf: (path) => path });
  return allProblems(gathering, gathering.analyse(lenient), ['.']);
}

function exported(files, target) {
  const analysis = new Analysis(new Map(Object.entries(files)));
  const [roles, targets] = [analysis.roles(), targetsNamed([target])];
  const { refused } = exportToTargets(analysis, roles, targets);
  // A collision shows only when roles are exported together, as a refusal.
  const collisions = refused.filter(({ reason }) => reason.includes('Another role writes'));
  return [
    ...roles.flatMap((role) => targetFindings(analysis, role, targets)),
    ...collisions.map(() => ({ rule: 'target/collision', severity: 'error' })),
  ];
}

async function published(files) {
  const { database } = await openRegistry('sqlite');
  let report;
  for (const turn of [/^published-1\//, /^published-2\//, /^[^/]+$/]) {
    const sent = new Map(Object.entries(files).filter(([path]) => turn.test(path)));
    if (sent.size > 0) report = await publish(database, { files: sent });
  }
  return report.roles.flatMap(({ faults }) =>
    faults.map(({ rule }) => ({ rule, severity: 'error' })),
  );
}

function problemsOf(files, foundBy = 'validate') {
  if (foundBy === 'publish') return published(files);
  if (foundBy === 'match') return readAgents('agents.yaml', encoded(files['agents.yaml'])).problems;
  if (foundBy === 'resolve') return resolveRole(files, 'a').errors ?? [];
  if (foundBy.startsWith('export')) return exported(files, foundBy.split(' ').at(-1));
  return validated(files, foundBy.endsWith('--lenient'));
}

it.each(Object.entries(CATALOGUE))(
  '%s is found in its failing example, and not in its passing one',
  async (id, { severity, example: { files, failing, passing }, foundBy }) => {
    const found = await problemsOf(files(failing), foundBy);
    expect(found.map((problem) => `${problem.severity} ${problem.rule}`)).toContain(
      `${severity} ${id}`,
    );

    const left = await problemsOf(files(passing), foundBy);
    expect(left.filter((problem) => problem.rule === id || problem.severity === 'error')).toEqual(
      [],
    );
  },
);
