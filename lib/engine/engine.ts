import type { Bundle } from '@/lib/api-client/registry/answers';
import { arrivalOf, type Arrival } from '@/lib/api-client/registry/arrival';
import type { Position } from '@/lib/core/document/line-index';
import { findSecrets, type Secret } from '@/lib/core/document/secrets';
import type { Path, Value } from '@/lib/core/document/value';
import { convertSprite, type Conversion } from '@/lib/core/export/convert-sprite';
import {
  updateGenerated,
  type GeneratedUpdates,
  type UpdateRequest,
} from '@/lib/core/export/generated-updates';
import { chosenSources, exportRoleOf } from '@/lib/core/export/role-for-export';
import { runExport, type ExportOptions, type ExportResult } from '@/lib/core/export/run-export';
import {
  runTargetExport,
  type TargetOptions,
  type TargetResult,
} from '@/lib/core/export/run-target-export';
import { takeBack, type TakenBack } from '@/lib/core/export/take-back';
import { CONFIGURATION_FILE } from '@/lib/core/formats/configuration-name';
import { Output } from '@/lib/core/formats/exporting/output';
import { promptOf } from '@/lib/core/formats/exporting/prompt';
import type { Stance } from '@/lib/core/formats/format';
import { ImportReader } from '@/lib/core/import/import-reader';
import { ImportPlanner, type ImportPlan } from '@/lib/core/import/plan-import';
import type { Decision } from '@/lib/core/import/settle-names';
import type { SourceFile } from '@/lib/core/import/types';
import type { Algorithm } from '@/lib/core/kinds/iris/fingerprint';
import type { Part } from '@/lib/core/kinds/kind';
import { Analysis, type FileChange } from '@/lib/core/language/analysis';
import { completionsAt, spriteChoices, type Completions } from '@/lib/core/language/completion';
import { fieldAt, spanOf, type FieldInfo, type Span } from '@/lib/core/language/field-at';
import { outlineOf, type OutlineItem } from '@/lib/core/language/outline';
import { searchText, type Hit } from '@/lib/core/language/search';
import type { Survey } from '@/lib/core/language/set-up/survey';
import { detailOf, type RoleDetail, type RoleSummary } from '@/lib/core/language/summary';
import { validationReport, type ValidationReport } from '@/lib/core/language/validation-report';
import type { AbilityId } from '@/lib/core/permissions/access';
import { convertToManifests, type Converted } from '@/lib/core/refactor/convert-to-manifests';
import { extractParent, type Extraction } from '@/lib/core/refactor/extract-parent';
import { followName } from '@/lib/core/refactor/follow-name';
import { renameRole, type Renaming } from '@/lib/core/refactor/rename-role';
import { suggestGroups, type Suggestion } from '@/lib/core/refactor/suggest-groups';
import { activations, type Activation, type Situation } from '@/lib/core/review/activation';
import {
  assembleRole,
  listRoster,
  type Assembly,
  type AssemblyRequest,
  type RosterListing,
} from '@/lib/core/review/assemble-role';
import type { Agent } from '@/lib/core/review/assignment/agents';
import {
  Assignment,
  type RoleAssignment,
  type RoleOverview,
} from '@/lib/core/review/assignment/assignment';
import type { RoleQuery } from '@/lib/core/review/assignment/capabilities';
import { readAgents, type AgentsReading } from '@/lib/core/review/assignment/read-agents';
import {
  Comparer,
  type Comparison,
  type OtherSide,
  type Settlement,
} from '@/lib/core/review/changes/comparer';
import {
  planDenial,
  planManyEdit,
  type ManyEdit,
  type ManyPlan,
} from '@/lib/core/review/edit-many';
import { fingerprintsIn, type SpriteFingerprint } from '@/lib/core/review/fingerprints';
import type { GraphEdge } from '@/lib/core/review/graph/build-graph';
import {
  planReferenceEdit,
  type ReferenceEdit,
  type ReferencePlan,
} from '@/lib/core/review/graph/edit-reference';
import { mentionEdges } from '@/lib/core/review/graph/mention-edges';
import { spriteWithId } from '@/lib/core/review/graph/sprite-operations';
import { overview, type Overview } from '@/lib/core/review/overview';
import { askAll, type AgentAnswer } from '@/lib/core/review/permissions/ask-all';
import { readCall } from '@/lib/core/review/permissions/can';
import {
  cellOptions,
  editCell,
  type CellAddress,
  type CellEdit,
  type CellOptions,
} from '@/lib/core/review/permissions/edit-cell';
import { expectationProblems } from '@/lib/core/review/permissions/expectations';
import { permissionMatrix } from '@/lib/core/review/permissions/matrix';
import type { Matrix, MatrixQuery } from '@/lib/core/review/permissions/types';
import { referencesOf, type References } from '@/lib/core/review/references';
import { reportOf, type SetUpReport } from '@/lib/core/review/report';
import { pickable, rankFor, type Ranked } from '@/lib/core/review/route';
import { tryAgent, type TryAnswer, type TryRequest } from '@/lib/core/try/try-agent';
import { configurationsIn } from '@/lib/core/workspace/configuration';
import { withExpectation, type NewExpectation } from '@/lib/core/workspace/expectation';
import { openedFiles, type OpenedFiles } from '@/lib/core/workspace/opened-files';
import {
  collectComparison,
  collectShared,
  withSecretsLeftOut,
  type Collected,
  type ShareRequest,
} from '@/lib/links/collect';
import { encodeLink } from '@/lib/links/link';
import { everySoOften } from './progress';
import { Summaries } from './summaries';

export interface EngineUpdate {
  /** The roles of each file that may have changed; none for a file that is gone. */
  files: [path: string, roles: RoleSummary[]][];
  detail?: RoleDetail;
}

export interface Checks {
  /** The export targets whose checks are listed as problems. */
  targets: readonly string[];
  lenient: boolean;
  survey?: Survey;
}

export interface SharedLink {
  fragment: string;
  name: string;
  roles: string[];
  /** Those that were found, whether they are left out or not. */
  secrets: Secret[];
  privateFiles: string[];
  /** From the workspace's configuration. */
  shareUrl?: string;
  files: [path: string, text: string][];
}

/** The core behind an interface of plain data, so that it can run in a worker. */
export class Engine {
  private readonly analysis = new Analysis();
  private readonly comparer = new Comparer(this.analysis);
  private reader = new ImportReader({ normalise: false });
  private readonly summaries = new Summaries(this.analysis);
  private lenient = false;

  private planner?: ImportPlanner;

  update(
    changes: FileChange[],
    openId: string | undefined,
    { targets, lenient, survey }: Checks = { targets: [], lenient: false },
    onProgress?: (filesRead: number) => void,
  ): EngineUpdate {
    const { analysis } = this;

    const paths = new Set([
      ...analysis.setSurvey(survey),
      ...analysis.setLenient(lenient),
      ...analysis.update(changes, onProgress && everySoOften(onProgress)),
    ]);
    this.lenient = lenient;
    const files = this.summaries.of(paths, targets);
    const open = openId === undefined ? undefined : analysis.document(openId);
    return { files, detail: open && detailOf(analysis, open) };
  }

  fieldAt(file: string, position: Position): FieldInfo | undefined {
    return fieldAt(this.analysis, file, position);
  }

  spanOf(id: string, path: Path): Span | undefined {
    return spanOf(this.analysis, id, path);
  }

  completions(file: string, position: Position): Completions {
    return completionsAt(this.analysis, file, position);
  }

  outline(file: string): OutlineItem[] {
    return outlineOf(this.analysis, file);
  }

  references(id: string): References {
    return referencesOf(this.analysis, id);
  }

  overview(): Overview {
    return overview(this.analysis);
  }

  search(query: string): Hit[] {
    return searchText(this.analysis, query);
  }

  rename(id: string, name: string, mentions?: readonly string[]): Renaming {
    return renameRole(this.analysis, id, name, mentions);
  }

  followName(id: string, earlier: string): FileChange[] {
    return followName(this.analysis, id, earlier);
  }

  /** As an export writes it. Undefined for a role that has errors, and for any other item. */
  prompt(id: string): string | undefined {
    const document = this.analysis.document(id);
    const isKnown = document?.kind?.isRole && this.analysis.blockers(document).length === 0;
    return isKnown
      ? promptOf(exportRoleOf(this.analysis, document), new Output({ label: '' }))
      : undefined;
  }

  validate(): ValidationReport {
    return validationReport([...this.analysis.problems(), ...expectationProblems(this.analysis)]);
  }

  export(options: ExportOptions): ExportResult {
    return runExport(this.analysis, options);
  }

  exportTargets(options: TargetOptions): TargetResult {
    return runTargetExport(this.analysis, options);
  }

  /** Forgets the files of the last import. */
  resetImport(): void {
    this.reader = new ImportReader({ normalise: false });
    this.planner = undefined;
  }

  readForImport(files: SourceFile[]): void {
    for (const file of files) this.reader.add(file);
  }

  planImport(decisions: Record<string, Decision>): ImportPlan {
    this.planner ??= new ImportPlanner(this.reader.readings(), this.analysis);
    return this.planner.plan(decisions);
  }

  /** The files that were read, as they are, with paths from the top of their repository. */
  filesAsTheyAre(): OpenedFiles {
    return openedFiles(this.reader.gather());
  }

  convertToManifest(id: string): Converted {
    return convertToManifests(this.analysis, chosenSources(this.analysis, [id]));
  }

  updateGenerated(request: UpdateRequest): GeneratedUpdates {
    return updateGenerated(this.analysis, request);
  }

  takeBack(id: string): TakenBack {
    return takeBack(this.analysis, id);
  }

  planManyEdit(ids: string[], edit: ManyEdit): ManyPlan {
    return planManyEdit(this.analysis, ids, edit);
  }

  denyAbility(ids: string[], ability: AbilityId): ManyPlan & { left: string[] } {
    return planDenial(this.analysis, ids, ability);
  }

  sprites(): Part[] {
    return spriteChoices(this.analysis);
  }

  sprite(uuid: string): Value {
    return spriteWithId(this.analysis, uuid);
  }

  fingerprints(id: string, algorithm?: Algorithm): SpriteFingerprint[] {
    const document = this.analysis.document(id);
    return document ? fingerprintsIn(document, algorithm) : [];
  }

  convertSprite(id: string): Conversion {
    return convertSprite(this.analysis, id);
  }

  roster(): RosterListing {
    return listRoster(this.analysis);
  }

  assemble(request: AssemblyRequest): Assembly {
    return assembleRole(this.analysis, request);
  }

  /** Those of one item, or all. */
  mentionEdges(id?: string): GraphEdge[] {
    // Without their lines, which would redraw the graph whenever one moves.
    return mentionEdges(this.analysis, id).map((edge) => ({ ...edge, place: undefined }));
  }

  planReferenceEdit(edit: ReferenceEdit): ReferencePlan {
    return planReferenceEdit(this.analysis, edit);
  }

  compareWith(other: OtherSide): void {
    this.comparer.setOther(other);
  }

  compare(): Comparison {
    return this.comparer.compare();
  }

  comparedTexts(key: string): { before: string; after: string } {
    return this.comparer.texts(key);
  }

  settle(keys: readonly string[], verdict: 'accept' | 'reject'): Settlement {
    return this.comparer.settle(keys, verdict);
  }

  activations(situation: Situation): Activation[] {
    return activations(this.analysis, situation);
  }

  assignments(agents: Agent[] | undefined, query: RoleQuery): RoleOverview[] {
    return new Assignment(this.analysis, agents).overview(query);
  }

  assignment(agents: Agent[] | undefined, id: string): RoleAssignment | undefined {
    return new Assignment(this.analysis, agents).role(id);
  }

  readAgents(file: string, bytes: Uint8Array): AgentsReading {
    return readAgents(file, bytes);
  }

  permissions(query: MatrixQuery): Matrix {
    return permissionMatrix(this.analysis, query);
  }

  askAll(call: string, client?: string): AgentAnswer[] {
    return askAll(this.analysis, readCall(call), client);
  }

  tryAgent(request: TryRequest): TryAnswer {
    return tryAgent(this.analysis, request);
  }

  route(task: string, client?: string): Ranked[] {
    return rankFor(task, pickable(this.analysis, this.analysis.documents(), client));
  }

  /** The configuration's text once it has the expectation. */
  addExpectation(expectation: NewExpectation): string {
    return withExpectation(this.analysis.text(CONFIGURATION_FILE), expectation);
  }

  permissionOptions(address: CellAddress): CellOptions {
    return cellOptions(this.analysis, address);
  }

  editPermission(address: CellAddress, stance: Stance): CellEdit {
    return editCell(this.analysis, address, stance);
  }

  arrivalOf(bundle: Bundle): Arrival {
    return arrivalOf(this.analysis, bundle);
  }

  suggestGroups(): Suggestion[] {
    return suggestGroups(this.analysis);
  }

  extractParent(ids: string[], name: string): Extraction {
    return extractParent(this.analysis, ids, name);
  }

  share(request: ShareRequest): SharedLink {
    const { shared: whole, roles, privateFiles = [] } = this.collect(request);
    const secrets = [...whole.files, ...(whole.earlier ?? [])].flatMap(([path, text]) =>
      findSecrets(path, text),
    );
    const shared = request.withSecrets ? whole : withSecretsLeftOut(whole);
    return {
      fragment: encodeLink({ ...shared, ...(this.lenient && { lenient: true }) }),
      name: shared.name,
      roles,
      files: shared.files,
      secrets,
      privateFiles,
      shareUrl: configurationsIn(this.analysis)[0]?.configuration.shareUrl,
    };
  }

  /** What a page says of the same items that a link would hold. */
  report(request: ShareRequest): SetUpReport {
    const { name, files, earlier } = this.collect(request).shared;
    const analyse = (own: [string, string][]): Analysis =>
      new Analysis(new Map(own), { lenient: this.lenient });
    const [before, after] = [earlier && analyse(earlier), analyse(files)];
    return reportOf(after, { name, before, problems: after.problems() });
  }

  private collect(request: ShareRequest): Collected {
    return request.scope === 'comparison'
      ? collectComparison(...this.comparer.sides(), request.name)
      : collectShared(this.analysis, request);
  }
}

/** An engine that answers later. */
export type RemoteEngine = {
  [Method in keyof Engine]: (
    ...args: Parameters<Engine[Method]>
  ) => Promise<ReturnType<Engine[Method]>>;
};
