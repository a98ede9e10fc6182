import type { Finding, Problem } from '../document/problem';
import { entriesAt, textAt, type Value } from '../document/value';
import type { Tier } from '../identity/default-roster';
import { identityNameOf } from '../identity/role-traits';
import type { KindId } from '../kinds/kind';
import type { EffectiveRole } from '../resolve/flatten';
import type { ToolLimits } from '../tools/algebra';
import { aliasesIn } from './agent-names';
import type { Analysis } from './analysis';
import type { Link } from './links';
import { locateProblems } from './locate';
import { callsIn, type Call } from './mentions';
import type { RoleDocument } from './role-document';
import { roleUseOf, type RoleUse } from './role-use';
import { doubtAbout, limitsOf } from './tool-limits';

/** What lists and graphs need of a document, as plain data that can leave a worker. */
export interface RoleSummary {
  id: string;
  file: string;
  index: number;
  kind?: KindId;
  name: string;
  description?: string;
  /** The line that the document starts on. */
  line: number;
  /** The text cannot be read as a role. */
  stale: boolean;
  links: Link[];
  calls: Call[];
  aliases: string[];
  labels: [key: string, value: string][];
  use: RoleUse;
  /** The canonical identity that it, or an ancestor, is the base of. */
  identity?: { name: string; tier?: Tier };
  /** Its effective tool limits. Absent where a fault in it or in an ancestor hides them. */
  limits?: ToolLimits;
  problems: Problem[];
}

/** What the form and the Effective view need of the open document. */
export interface RoleDetail {
  id: string;
  kind?: KindId;
  value?: Value;
  effective?: EffectiveRole;
  blockers: Problem[];
}

function labelsIn(value: Value | undefined): RoleSummary['labels'] {
  const entries = entriesAt(value, ['metadata', 'labels']);
  return entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string');
}

function identityOf(analysis: Analysis, document: RoleDocument): RoleSummary['identity'] {
  const lineage = analysis.lineage(document);
  const name = lineage && identityNameOf(lineage);
  return name === undefined
    ? undefined
    : { name, tier: analysis.identities.roster.identities.get(name)?.tier };
}

/** `more` are findings from outside the analysis, to be listed with its own. */
export function summarise(
  analysis: Analysis,
  document: RoleDocument,
  more: Finding[] = [],
): RoleSummary {
  const { id, file, index, kind, name, parsed } = document;
  const extra = more.length > 0 ? locateProblems(document, more, analysis.lines(file)) : [];
  return {
    id,
    file,
    index,
    kind: kind?.id,
    name,
    description: kind && textAt(parsed.value, kind.descriptionPath),
    line: index === 0 ? 1 : analysis.lines(file).positionAt(parsed.range.start).line,
    stale: !kind || parsed.value === undefined,
    links: analysis.linksOf(id),
    calls: callsIn(parsed.value),
    aliases: aliasesIn(parsed.value),
    labels: labelsIn(parsed.value),
    use: roleUseOf(parsed.value),
    identity: identityOf(analysis, document),
    limits: doubtAbout(analysis, document) ? undefined : limitsOf(analysis, document),
    problems: [...analysis.problemsOf(document), ...extra],
  };
}

export function detailOf(analysis: Analysis, document: RoleDocument): RoleDetail {
  return {
    id: document.id,
    kind: document.kind?.id,
    value: document.parsed.value,
    effective: analysis.effective(document),
    blockers: analysis.blockers(document),
  };
}
