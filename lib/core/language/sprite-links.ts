import { baseName } from '../document/file-path';
import type { Finding } from '../document/problem';
import { valueAt } from '../document/value';
import { joinWords, nearest, quote } from '../document/wording';
import { NO_SPRITE } from '../kinds/iris/iris-kinds';
import { isSprite, type Part, type Reference } from '../kinds/kind';
import { setFix } from '../schema/type-finding';
import type { RoleDocument } from './role-document';

interface Place {
  document: RoleDocument;
  part: Part;
}

export interface FollowedSprite {
  to?: string;
  toPart?: Part;
  findings: Finding[];
}

function unknownAction({ action, path }: Reference, { name, actions }: Part): Finding[] {
  if (action === undefined || actions.includes(action)) return [];
  const [place, near] = [path.with(-1, 'action'), nearest(action, actions)];
  const known = actions.length > 0 ? ` It has ${joinWords(actions.slice(0, 8).map(quote))}.` : '';
  const message = `${quote(name)} has no capability ${quote(action)}.${known}`;
  const fix = near === undefined ? undefined : setFix(`Change to ${near}`, place, near);
  return [{ rule: 'iris/unknown-action', severity: 'error', path: place, message, fix }];
}

function drifted(
  { path }: Reference,
  { name, content, path: copy }: Part,
  { document, part }: Place,
): Finding[] {
  if (content?.version !== part.content?.version || content?.hash === part.content?.hash) return [];
  const message = `This copy of ${quote(name)} differs from the one in ${quote(document.file)}, which has the same id and version. Make them alike, or raise one’s version.`;
  const original = valueAt(document.parsed.value, part.path) ?? null;
  const choices = [setFix(`Replace it with the one in ${baseName(document.file)}`, copy, original)];
  return [{ rule: 'iris/copy-differs', severity: 'warning', path, message, choices }];
}

/** Finds sprites by id, in documents of their own and inside councils. */
export class SpriteLinks {
  private readonly places = new Map<string, Place[]>();

  constructor(documents: readonly RoleDocument[]) {
    const all = documents.flatMap((document) => document.parts.map((part) => ({ document, part })));
    // A sprite's own document comes before the councils' copies of it.
    for (const place of all.sort((a, b) => a.part.path.length - b.part.path.length)) {
      const key = `${place.part.kind} ${place.part.uuid}`;
      if (!this.places.has(key)) this.places.set(key, []);
      this.places.get(key)?.push(place);
    }
  }

  follow(document: RoleDocument, reference: Reference): FollowedSprite {
    const { type, target } = reference;
    const places = this.places.get(`${type === 'runs' ? 'chain' : 'sprite'} ${target}`) ?? [];
    const own = places.find((place) => place.document === document);
    const [first] = places;
    if (!first) return { findings: [this.missing(reference)] };
    // A council runs its own copy, but the graph has one node for what stands alone too.
    const shown = first.part.path.length === 0 ? first : (own ?? first);
    return {
      to: shown.document.id,
      toPart: shown.part.path.length > 0 ? shown.part : undefined,
      findings: [
        ...unknownAction(reference, (own ?? first).part),
        ...(type === 'member' && own ? drifted(reference, own.part, shown) : []),
      ],
    };
  }

  private missing({ target, path }: Reference): Finding {
    const rule = { rule: 'iris/missing-sprite', severity: 'error', path } as const;
    if (target === NO_SPRITE) return { ...rule, message: 'Choose the sprite for this step.' };
    const named = [...this.places.values()]
      .flat()
      .find(({ part }) => isSprite(part) && part.name === target);
    if (!named)
      return {
        ...rule,
        message: `There is no sprite with the id ${quote(target)}. Add it, or correct the id.`,
      };
    const fix = setFix(`Use the id of ${target}`, path, named.part.uuid);
    return {
      ...rule,
      message: `${quote(target)} is a sprite’s name, and this field takes its id.`,
      fix,
    };
  }
}
