import { BORROWINGS } from '../../clients/clients';
import { addTo } from '../../document/grouping';
import { isMap } from '../../document/value';
import { quote } from '../../document/wording';
import type { Output } from '../../formats/exporting/output';
import type { Target } from '../../formats/exporting/target';
import type { ItemKind } from '../../formats/format';
import type { Analysis } from '../../language/analysis';
import { projectGuards } from '../../language/permissions/guards';
import { isRoleDocument, itemOf, projectOf, type RoleDocument } from '../../language/role-document';
import type { InProject } from '../own-files';
import { writeCommand } from './commands';
import { writeHook } from './hooks';
import { spellingOf, WHOLE, type Move } from './move';
import { writeServer } from './servers';
import { writeSettings } from './settings';
import { writeSkill } from './skills';

const WRITERS: Partial<Record<ItemKind, (move: Move) => void>> = {
  skill: writeSkill,
  command: writeCommand,
  server: writeServer,
  hook: writeHook,
  settings: writeSettings,
};

/** The same for the versions of one item that are kept for several clients. */
function twinKey(document: RoleDocument): string {
  const item = itemOf(document);
  const name = item === 'settings' ? '' : (document.native?.draft?.name ?? document.name);
  return `${projectOf(document)} ${item === 'command' ? 'skill' : item} ${name.toLowerCase()}`;
}

/** Works out how each item that is no role gets to one target. */
export class ItemMover {
  private readonly client: string;
  /** What the target has already, or gets unchanged. */
  private readonly own = new Map<string, RoleDocument>();

  /** `written` holds the targets that each item has been written for in this export. */
  constructor(
    private readonly analysis: Analysis,
    items: readonly RoleDocument[],
    private readonly target: Target,
    private readonly project: InProject,
    private readonly written: Map<RoleDocument, string[]>,
  ) {
    this.client = target.packs?.client ?? target.id;
    const chosen = new Set(items);
    for (const document of analysis
      .items()
      .filter((item) => !isRoleDocument(item) && !item.native?.context.claim?.isPrivate)) {
      const isTargets =
        document.native?.format.client === this.client &&
        chosen.has(document) &&
        this.loads(document);
      if (isTargets || this.stays(document)) this.own.set(twinKey(document), document);
    }
  }

  /** Whether the target reads it where it is. */
  stays(document: RoleDocument): boolean {
    const isInPlugin = document.native?.context.claim?.plugin !== undefined;
    const isHere = !this.target.packs && this.project.isInPlace?.(document) === true;
    return (
      isHere &&
      (document.native?.format.client === this.client || (!isInPlugin && this.loads(document)))
    );
  }

  move(document: RoleDocument, out: Output): void {
    const { analysis, target, client } = this;
    const { native, read } = document;
    const [write, to] = [WRITERS[itemOf(document)], spellingOf(client)];
    if (this.stays(document) && !native?.context.claim?.isPrivate)
      return out.report(WHOLE, 'kept', `${target.label} reads it where it is.`);
    const reason = this.whyLeft(document);
    if (reason !== undefined || !native || !write || !to) {
      const isLostGuard = reason === undefined && projectGuards(document).length > 0;
      const lack = `${target.label} has no place for it.${isLostGuard ? ' The calls that it guarded go through.' : ''}`;
      return out.report(WHOLE, isLostGuard ? 'widened' : 'dropped', reason ?? lack);
    }
    const lender = this.lenderOf(document);
    if (lender !== undefined)
      return out.report(WHOLE, 'kept', `${target.label} reads what is written for ${lender}.`);

    const isInPlace = !target.packs && this.project.isInPlace?.(document) === true;
    const from = spellingOf(native.format.client);
    write({
      analysis,
      document,
      native,
      fields: isMap(read) ? read : {},
      from,
      to,
      client,
      isOwn: native.format.client === client,
      isInPlace,
      root: target.packs?.root,
      out,
    });
    if (out.pieces.length > 0 && !target.packs) addTo(this.written, document, client);
  }

  private loads(document: RoleDocument): boolean {
    return this.analysis
      .factsOf(document)
      .loadings.some(({ client, onlyIn }) => client === this.client && !onlyIn);
  }

  private whyLeft(document: RoleDocument): string | undefined {
    const { native, read } = document;
    const { isPrivate, project = '', plugin } = native?.context.claim ?? {};
    const item = itemOf(document);
    if (isPrivate) return 'It is private, and stays where it is.';
    if (item === 'plugin' && !native?.format.isText)
      return 'A plugin’s items are exported by themselves.';
    const twin = this.own.get(twinKey(document));
    const isSecond =
      twin && twin !== document && (native?.format.client !== this.client || itemOf(twin) !== item);
    const fitsBeside = item === 'settings' && spellingOf(this.client)?.hasRuleFile;
    if (isSecond && !fitsBeside)
      return `${this.target.label} has its own, in ${quote(this.analysis.placeOf(twin.file).path)}.`;
    if (read === undefined) return 'It cannot be read. `rolesmith validate` says why.';
    const isIdle = this.analysis.loadedBy(document).length === 0;
    if (isIdle && item !== 'skill') return 'No client loads it.';
    const isNested =
      project !== '' && plugin === undefined && item !== 'skill' && item !== 'command';
    return isNested
      ? `It holds only in ${quote(project)}. Export that folder by itself.`
      : undefined;
  }

  /** An earlier target of this export whose copy this one reads too, so that a second would load twice. */
  private lenderOf(document: RoleDocument): string | undefined {
    const item = itemOf(document);
    const isNested = item === 'command' && document.native?.context.claim?.inner?.includes('/');
    const lent = BORROWINGS.find(
      ({ reader, format }) =>
        reader.id === this.target.id &&
        format.item === item &&
        this.written.get(document)?.includes(format.client),
    );
    return isNested ? undefined : lent?.format.label;
  }
}
