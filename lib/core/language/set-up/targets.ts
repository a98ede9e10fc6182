import { addTo } from '../../document/grouping';
import { textAt } from '../../document/value';
import type { ItemKind } from '../../formats/format';
import type { Need } from '../../formats/items/need';
import { skillFolderOf } from '../../formats/items/skills';
import { globMatcher } from '../../tools/glob-match';
import { AgentNames, namedOf } from '../agent-names';
import type { PlaceOf } from '../place';
import { itemOf, ownNameOf, projectOf, type RoleDocument } from '../role-document';
import { realPathIn, type Survey } from './survey';

function placeKey(root: string, path: string): string {
  return `${root}\0${path}`;
}

/** Every name that some client calls a skill, a command or a server by. */
export function namesOfItem({ name, native }: RoleDocument): string[] {
  const names = [name, native?.draft?.name, ...(native?.offers ?? []).map((offer) => offer.name)];
  const isSkill = native?.format.item === 'skill';
  const { path = '', fields } = native?.context.source ?? {};
  const ofSkill = isSkill
    ? [skillFolderOf(path), textAt(fields, ['name']), native.context.claim?.inner]
    : [];
  return [...new Set([...names, ...ofSkill].flatMap((own) => own || []))];
}

/** Finds what a need names, among the documents of a workspace. */
export class Targets {
  private readonly agents: AgentNames;
  private readonly byId = new Map<string, RoleDocument>();
  private readonly byName = new Map<string, RoleDocument[]>();
  private readonly byPlace = new Map<string, RoleDocument[]>();

  constructor(
    private readonly documents: readonly RoleDocument[],
    private readonly placeOf: PlaceOf,
    private readonly surveyOf: (root: string) => Survey | undefined,
  ) {
    const callable = documents.filter(
      (document) => !document.generated && itemOf(document) === 'agent',
    );
    this.agents = new AgentNames(callable.map(namedOf));
    for (const document of documents) {
      const { root, path } = placeOf(document.file);
      const item = itemOf(document);
      this.byId.set(document.id, document);
      addTo(this.byPlace, placeKey(root, path), document);
      if (item === 'plugin') addTo(this.byName, `plugin ${projectOf(document) ?? ''}`, document);
      if (item === 'skill' || item === 'command' || item === 'server') {
        for (const name of namesOfItem(document)) addTo(this.byName, `${item} ${name}`, document);
      }
    }
  }

  of(need: Need, caller: RoleDocument): RoleDocument[] {
    const { wants, target } = need;
    const { root } = this.placeOf(caller.file);
    if (wants === 'file')
      return need.isPattern ? this.matching(root, target) : this.at(root, target).slice(0, 1);
    if (wants === 'agent') {
      const agent = this.byId.get(this.agents.idOf(target, namedOf(caller)) ?? '');
      return agent ? [agent] : [];
    }
    if (wants === 'plugin') {
      const plugins = this.byName.get(`plugin ${root}${target}`) ?? [];
      return plugins.filter(
        (plugin) =>
          plugin !== caller &&
          plugin.kind?.id !== caller.kind?.id &&
          clientOf(plugin) === clientOf(caller),
      );
    }
    // A client takes a command wherever it takes a skill.
    const named =
      this.byName.get(`${wants} ${target}`) ??
      (wants === 'skill' ? this.byName.get(`command ${target}`) : []);
    return nearestTo(caller, named ?? []).slice(0, 1);
  }

  at(root: string, path: string): RoleDocument[] {
    return this.byPlace.get(placeKey(root, realPathIn(path, this.surveyOf(root) ?? {}))) ?? [];
  }

  /** The names that a need which leads nowhere could have meant. */
  namesOf(item: ItemKind): string[] {
    return this.documents.filter((document) => itemOf(document) === item).map(ownNameOf);
  }

  private matching(root: string, glob: string): RoleDocument[] {
    const matches = globMatcher(glob);
    return this.documents.filter(({ file, index }) => {
      const place = this.placeOf(file);
      return index === 0 && place.root === root && matches(place.path);
    });
  }
}

function clientOf({ native }: RoleDocument): string | undefined {
  return native?.format.client;
}

/** Of several namesakes, an item means the one that its own client loads beside it. */
export function nearestTo(
  caller: RoleDocument,
  namesakes: readonly RoleDocument[],
): RoleDocument[] {
  const nearness = (other: RoleDocument): number => {
    const isLoaded = other.native?.offers.some(
      ({ client, refusal }) => client === clientOf(caller) && !refusal,
    );
    const isAbove = (projectOf(caller) ?? '').startsWith(projectOf(other) ?? '');
    const isBeside = projectOf(other) === projectOf(caller);
    return (
      8 * Number(isBeside) +
      4 * Number(isAbove) +
      2 * Number(isLoaded) +
      Number(clientOf(other) === clientOf(caller))
    );
  };
  return namesakes.toSorted((first, second) => nearness(second) - nearness(first));
}
