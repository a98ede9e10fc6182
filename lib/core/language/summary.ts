import { skillAbove } from '../clients/formats';
import { isError, type Finding, type Problem } from '../document/problem';
import { entriesAt, type Value } from '../document/value';
import type { ItemKind } from '../formats/format';
import type { Tier } from '../identity/default-roster';
import { identityNameOf } from '../identity/role-traits';
import type { EffectiveRole } from '../resolve/flatten';
import type { ToolLimits } from '../tools/algebra';
import { namedOf, type Named } from './agent-names';
import type { Analysis } from './analysis';
import { addressOf, type Address } from './edit-item';
import type { Link } from './links';
import { locateProblems } from './locate';
import { callsIn, type Call } from './mentions';
import { abilitiesOf, type Abilities } from './permissions/abilities';
import { policiesOf } from './permissions/policies';
import {
  canBecomeManifest,
  descriptionIn,
  isRoleDocument,
  itemOf,
  ownNameOf,
  type RoleDocument,
} from './role-document';
import { roleUseOf, type RoleUse } from './role-use';
import type { Loading } from './set-up/offers';
import type { Dependency } from './set-up/set-up';
import { sourceFinding, sourcePathOf } from './source-map';
import { doubtAbout, limitsOf } from './tool-limits';

/** What lists and graphs need of a document, as plain data that can leave a worker. */
export interface RoleSummary extends Address, Named {
  /** Its name without the plugin or the folder that its client puts before it. */
  ownName: string;
  plugin?: string;
  item: ItemKind;
  /** It is a manifest, or a client's agent or rule. */
  isRole: boolean;
  isPrivate?: boolean;
  /** For a skill's other file: the skill's id. */
  partOf?: string;
  loadings: Loading[];
  /** What it uses, runs and imports. */
  dependencies: Dependency[];
  description?: string;
  /** A manifest can take its place, and generate it from then on. */
  canConvert?: boolean;
  /** For a file that an export wrote: the id of its source, and whether it has changed since. */
  generated?: { source?: string; isEdited: boolean };
  /** The line that the document starts on. */
  line: number;
  /** The text cannot be read as a role. */
  stale: boolean;
  links: Link[];
  calls: Call[];
  labels: [key: string, value: string][];
  use: RoleUse;
  /** The canonical identity that it, or an ancestor, is the base of. */
  identity?: { name: string; tier?: Tier };
  /** Its effective tool limits. Absent where a fault in it or in an ancestor hides them. */
  limits?: ToolLimits;
  /** For an agent whose limits are known: what it can do in its project. */
  abilities?: Abilities;
  problems: Problem[];
}

/** What the form and the Effective view need of the open document. */
export interface RoleDetail extends Address {
  id: string;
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

/** The skill that a file lies in. */
export function skillOf(
  analysis: Analysis,
  { native, file }: RoleDocument,
): RoleDocument | undefined {
  if (!native?.format.isText) return undefined;
  const has = (path: string): boolean => analysis.fileAt(path, file) !== undefined;
  const path = skillAbove(native.context.source.path, { has });
  return analysis.documentsOf((path && analysis.fileAt(path, file)) ?? '')[0];
}

/** `more` are findings from outside the analysis, to be listed with its own. */
export function summarise(
  analysis: Analysis,
  document: RoleDocument,
  more: Finding[] = [],
): RoleSummary {
  const { id, file, index, kind, parsed, role, generated } = document;
  const findings = more.map((finding) => sourceFinding(document, finding));
  const extra = more.length > 0 ? locateProblems(document, findings, analysis.lines(file)) : [];
  const startsFile = document.native ? document.native.context.base.length === 0 : index === 0;
  const facts = analysis.factsOf(document);
  const limits = doubtAbout(analysis, document) ? undefined : limitsOf(analysis, document);
  const use = isRoleDocument(document) ? roleUseOf(role) : 'guidance';
  return {
    ...addressOf(document),
    ...namedOf(document),
    generated: generated && {
      source: analysis.sourceOf(document)?.id,
      isEdited: generated.isEdited,
    },
    ownName: ownNameOf(document),
    plugin: document.native?.context.claim?.plugin,
    item: itemOf(document),
    isRole: isRoleDocument(document),
    isPrivate: document.native?.context.claim?.isPrivate,
    partOf: skillOf(analysis, document)?.id,
    loadings: facts.loadings,
    dependencies: facts.dependencies.filter(
      ({ type, isRule }) => !isRule && type !== 'delegates' && type !== 'handoff',
    ),
    canConvert: canBecomeManifest(document),
    description: descriptionIn(document),
    line: startsFile ? 1 : analysis.lines(file).positionAt(parsed.range.start).line,
    stale: !kind || parsed.value === undefined,
    links: analysis.linksOf(id),
    calls: callsIn(role).map((call) => ({ ...call, path: sourcePathOf(document, call.path) })),
    labels: labelsIn(role),
    use,
    identity: identityOf(analysis, document),
    limits,
    abilities: limits && use === 'agent' ? abilitiesOf(policiesOf(analysis), document) : undefined,
    // The warnings of a generated file are its source's, and are listed there.
    problems: [...analysis.problemsOf(document), ...extra].filter(
      (problem) => generated?.isEdited !== false || isError(problem),
    ),
  };
}

export function detailOf(analysis: Analysis, document: RoleDocument): RoleDetail {
  return {
    ...addressOf(document),
    id: document.id,
    value: document.parsed.value,
    effective: analysis.effective(document),
    blockers: analysis.blockers(document),
  };
}
