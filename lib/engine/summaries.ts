import { deepEqual } from 'fast-equals';
import { targetsNamed } from '@/lib/core/clients/targets';
import { groupBy } from '@/lib/core/document/grouping';
import type { Problem } from '@/lib/core/document/problem';
import { targetFindings } from '@/lib/core/export/role-for-export';
import type { Analysis } from '@/lib/core/language/analysis';
import { documentId } from '@/lib/core/language/document-id';
import { bearsOnPermissions } from '@/lib/core/language/permissions/project';
import { isRoleDocument, type RoleDocument } from '@/lib/core/language/role-document';
import { withSeverities, type Severities } from '@/lib/core/language/severities';
import { summarise, type RoleSummary } from '@/lib/core/language/summary';
import { expectationProblems } from '@/lib/core/review/permissions/expectations';
import { configurationsIn } from '@/lib/core/workspace/configuration';

/** Sums up the files that a change reaches, with the problems that only the whole workspace shows. */
export class Summaries {
  private settings: { targets: readonly string[]; severities: Severities } = {
    targets: [],
    severities: {},
  };
  private others: Problem[] = [];
  private readonly projectFiles = new Set<string>();

  constructor(private readonly analysis: Analysis) {}

  of(
    changed: ReadonlySet<string>,
    targets: readonly string[],
  ): [path: string, roles: RoleSummary[]][] {
    const { analysis } = this;
    const configuration = configurationsIn(analysis)[0]?.configuration;
    const settings = { targets, severities: configuration?.rules ?? {} };
    const others = [...(configuration?.problems ?? []), ...expectationProblems(analysis)];
    const reachesAll = this.changesProject(changed) || !deepEqual(settings, this.settings);
    const paths = new Set([
      ...changed,
      ...(reachesAll ? analysis.paths() : []),
      ...[...this.others, ...others].map(({ file }) => file),
    ]);
    [this.settings, this.others] = [settings, others];

    const byDocument = groupBy(others, ({ file, document }) => documentId(file, document));
    const summaryOf = (document: RoleDocument): RoleSummary => {
      const ofTargets = isRoleDocument(document)
        ? targetFindings(analysis, document, targetsNamed(targets))
        : [];
      const summary = summarise(analysis, document, ofTargets);
      const problems = [...summary.problems, ...(byDocument.get(document.id) ?? [])];
      return { ...summary, problems: withSeverities(problems, () => settings.severities) };
    };
    return [...paths].map((path) => [path, analysis.documentsOf(path).map(summaryOf)]);
  }

  /** Settings and servers bear on what every agent can do. */
  private changesProject(changed: ReadonlySet<string>): boolean {
    const reached = [...changed].filter((path) => {
      const had = this.projectFiles.delete(path);
      if (this.analysis.documentsOf(path).some(bearsOnPermissions)) this.projectFiles.add(path);
      return had || this.projectFiles.has(path);
    });
    return reached.length > 0;
  }
}
