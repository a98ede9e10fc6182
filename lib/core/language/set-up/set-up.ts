import { claimsOf } from '../../clients/formats';
import { addTo } from '../../document/grouping';
import type { Finding } from '../../document/problem';
import { remember } from '../../document/remember';
import type { ItemKind } from '../../formats/format';
import type { Need } from '../../formats/items/need';
import type { PlaceOf } from '../place';
import {
  descriptionIn,
  isPickedByModel,
  itemOf,
  projectOf,
  type RoleDocument,
} from '../role-document';
import { reportAlike } from './alike-descriptions';
import { reportDrift } from './drift';
import { itemNeeds } from './item-needs';
import {
  hiddenAmong,
  reportHidden,
  reportOverflow,
  reportRepeats,
  type IsInUse,
  type Offered,
  type Report,
} from './loading-findings';
import {
  isMissing,
  mayHold,
  missingFinding,
  unmatchedPatterns,
  unusableSkill,
} from './need-findings';
import { offersAs, type Loading } from './offers';
import { aliasesOf, type Survey } from './survey';
import { Targets } from './targets';

/** A need, followed. */
export interface Dependency extends Need {
  /** The id of what it names. Absent if that is missing. */
  to?: string;
}

/** What follows for one item from all the others. */
export interface ItemFacts {
  dependencies: Dependency[];
  loadings: Loading[];
  findings: Finding[];
}

export interface SetUpInput {
  documents: readonly RoleDocument[];
  placeOf: PlaceOf;
  surveyOf: (root: string) => Survey | undefined;
}

const UNKNOWN_ENCODING: Finding = {
  rule: 'file/encoding',
  severity: 'warning',
  path: [],
  message:
    'This file is not UTF-8, and has no BOM that says what it is. Letters outside ASCII may be wrong here, in an export and for a client. Save it as UTF-8.',
};

const MOST_IMPORT_HOPS = 5;

/** Comparing each missing name with every other is quadratic, so a huge workspace goes without. */
const MOST_NAMES_TO_COMPARE = 2000;

function offersOf(document: RoleDocument, { surveyOf }: SetUpInput): Offered[] {
  if (!document.native) return [];
  const { root, format, context, offers } = document.native;
  const throughLinks = aliasesOf(context.source.path, surveyOf(root) ?? {}).flatMap((path) => {
    const linked = { ...context, source: { ...context.source, path } };
    return claimsOf(path, context.neighbours)
      .filter((claimed) => claimed.format.item === format.item)
      .flatMap((claimed) => offersAs(claimed, linked));
  });
  return [...offers, ...throughLinks].flatMap((offer) =>
    offer.refusal === undefined ? { document, offer } : [],
  );
}

/** Works out who loads what, what each item's names lead to, and what is wrong between items. */
class SetUp {
  readonly facts = new Map<string, ItemFacts>();
  private readonly targets: Targets;
  private readonly imports = new Map<RoleDocument, RoleDocument[]>();
  private readonly namesOf = remember((item: ItemKind) => this.targets.namesOf(item));
  private readonly unreadIn = remember((root: string) => [
    ...(this.input.surveyOf(root)?.unreadable ?? []),
    ...this.input.documents.flatMap(({ native, parsed }) =>
      native?.root === root && parsed.faults.length > 0 ? native.context.source.path : [],
    ),
  ]);

  constructor(private readonly input: SetUpInput) {
    const { documents, placeOf, surveyOf } = input;
    this.targets = new Targets(documents, placeOf, surveyOf);
    for (const document of documents) this.follow(document);
    this.load();
    reportAlike(documents, this.report);
    reportDrift(documents, this.report);
  }

  private factsOf({ id }: RoleDocument): ItemFacts {
    const facts = this.facts.get(id) ?? { dependencies: [], loadings: [], findings: [] };
    this.facts.set(id, facts);
    return facts;
  }

  private readonly report: Report = (document, finding) => {
    const { findings } = this.factsOf(document);
    if (findings.every(({ message }) => message !== finding.message)) findings.push(finding);
  };

  private follow(document: RoleDocument): void {
    const { root, path: own, isUncertain } = this.input.placeOf(document.file);
    const survey = this.input.surveyOf(root);
    if (document.index === 0 && (isUncertain || survey?.uncertain?.includes(own)))
      this.report(document, UNKNOWN_ENCODING);
    for (const finding of unmatchedPatterns(document, survey)) this.report(document, finding);

    for (const need of itemNeeds(document)) {
      const found = this.targets
        .of(need, document)
        .filter((target) => target !== document || need.wants === 'agent');
      for (const target of found) {
        this.factsOf(document).dependencies.push({ ...need, to: target.id });
        const offeredTo = (client: string): boolean =>
          offersOf(target, this.input).some(({ offer }) => offer.client === client);
        for (const finding of unusableSkill(need, document, target, offeredTo))
          this.report(document, finding);
        if (need.type === 'imports') addTo(this.imports, document, target);
      }
      if (found.length > 0 || !isMissing(need, document, survey)) continue;
      if (this.unreadIn(root).some((path) => mayHold(path, need))) continue;
      const names =
        this.input.documents.length > MOST_NAMES_TO_COMPARE ? [] : this.namesOf(need.wants);
      this.factsOf(document).dependencies.push(need);
      this.report(document, missingFinding(need, document, names));
    }
  }

  private load(): void {
    const { documents } = this.input;
    const offered = documents.flatMap((document) => offersOf(document, this.input));
    const hidden = hiddenAmong(offered);
    const loaded = offered.filter((one) => !hidden.has(one));
    for (const { document, offer } of loaded) this.addLoading(document, offer);
    for (const { document, offer } of loaded)
      if (offer.followsImports) this.loadImports(document, offer, 1);

    const used = new Set(
      offered.flatMap(({ document, offer }) =>
        offer.format.client === offer.client && !offer.onlyIn
          ? `${offer.client} ${projectOf(document) ?? ''}`
          : [],
      ),
    );
    const isInUse: IsInUse = (client, document) =>
      used.has(`${client} ${projectOf(document) ?? ''}`);
    for (const [loser, winner] of hidden) {
      if (!this.isLoaded(loser.document, loser.offer.client))
        reportHidden(loser, winner, isInUse, this.report);
    }
    reportRepeats(loaded, isInUse, this.report);
    reportOverflow(loaded, this.report);
  }

  private isLoaded(document: RoleDocument, client: string): boolean {
    return this.factsOf(document).loadings.some((loading) => loading.client === client);
  }

  /** A file that is reached in several ways loads at the earliest of their times. */
  private addLoading(document: RoleDocument, { client, name, when, onlyIn }: Loading): boolean {
    const { loadings } = this.factsOf(document);
    const earlier = loadings.find((loading) => loading.client === client);
    if (earlier && (earlier.when === 'start' || when !== 'start')) return false;
    if (earlier) earlier.when = when;
    else loadings.push({ client, name, when, ...(onlyIn && { onlyIn }) });
    return true;
  }

  private loadImports(importer: RoleDocument, loading: Loading, hop: number): void {
    for (const imported of this.imports.get(importer) ?? []) {
      const isNew = this.addLoading(imported, { ...loading, name: imported.name });
      // Settings name files to read, and the client does not follow what those import.
      const goesOn = itemOf(importer) === 'instructions' && hop < MOST_IMPORT_HOPS;
      if (isNew && goesOn) this.loadImports(imported, loading, hop + 1);
    }
  }
}

/** By document id. One that names nothing, and that no client loads, has no entry. */
export function factsOfItems(input: SetUpInput): Map<string, ItemFacts> {
  return new SetUp(input).facts;
}

/** All that `factsOfItems` reads of a document, so that it is asked again only when this changes. */
export function faceInSetUp(document: RoleDocument): unknown {
  const { native, read } = document;
  const description = isPickedByModel(document) ? descriptionIn(document) : undefined;
  if (!native) return [itemNeeds(document), description];
  const { format, draft, offers, context } = native;
  const content =
    format.item === 'agent'
      ? draft?.tools
      : [draft?.preamble, draft?.filePatterns, draft?.isManual];
  const whole = format.fileName === undefined ? undefined : context.source.text.length;
  const fields = context.source.shape === 'markdown' ? undefined : read;
  return [
    itemNeeds(document),
    offers.map((offer) => ({ ...offer, format: offer.format.id })),
    content,
    description,
    whole,
    fields,
  ];
}
