// Cuts a request that a client really sent into parts, each with the item that it came from.

import { groupBy } from '../document/grouping';
import type { PartKind, RunAs } from '../formats/client-run';
import type { ItemKind } from '../formats/format';
import { itemOf, type RoleDocument } from '../language/role-document';
import { MARK, Marks } from './marks';
import { partFrom, partOf, type Part } from './parts';
import type { Prediction } from './predict';
import { TASK, type ModelRequest } from './request';
import { isSkillLike, loadingOf, nameIn, type Start } from './start';

export interface Observation {
  as: RunAs;
  parts: Part[];
  /** By the client's own names. */
  tools: string[];
}

const KINDS: Partial<Record<ItemKind, PartKind>> = {
  agent: 'prompt',
  skill: 'preloaded',
  command: 'preloaded',
};

interface Stretch {
  from: number;
  to: number;
  part: Part;
}

/** The client's own text, apart from the task and the entries of the set-up's skills in it. */
function splitOwnText(start: Start, text: string): Part[] {
  const { list, entry } = start.client.run.skillList;
  const skills = groupBy(start.documents.filter(isSkillLike), (skill) => nameIn(start, skill));
  const stretch = (from: number, part: Part): Stretch => ({
    from,
    to: from + (part.text?.length ?? 0),
    part,
  });
  const entries = [...text.matchAll(list)].flatMap((whole) =>
    [...whole[0].matchAll(entry)].flatMap((match) => {
      const [written, ...groups] = match;
      const named = skills.get(groups.join('')) ?? [];
      const skill = named.find((one) => loadingOf(start, one)) ?? named[0];
      return skill
        ? stretch(whole.index + match.index, partFrom(start, skill, 'skills', written))
        : [];
    }),
  );
  const task = TASK.exec(text);
  const stretches = [...entries, ...(task ? [stretch(task.index, partOf('task', task[0]))] : [])];

  let at = 0;
  const parts = stretches
    .sort((a, b) => a.from - b.from)
    .flatMap(({ from, to, part }) => {
      const before = partOf('client', text.slice(at, from));
      at = to;
      return [before, part];
    });
  return [...parts, partOf('client', text.slice(at))];
}

/** A text may hold another, as where an import is put in its place. One that was cut off has no end. */
function splitMessage(
  start: Start,
  text: string,
  ownerOf: (mark: number) => RoleDocument | undefined,
): Part[] {
  const parts: Part[] = [];
  const open: RoleDocument[] = [];
  const add = (piece: string): void => {
    const owner = open.at(-1);
    if (owner) parts.push(partFrom(start, owner, KINDS[itemOf(owner)] ?? 'instructions', piece));
    else parts.push(...splitOwnText(start, piece));
  };
  let at = 0;
  for (const { 0: mark, 1: number, index } of text.matchAll(MARK)) {
    add(text.slice(at, index));
    at = index + mark.length;
    const owner = number === undefined ? undefined : ownerOf(Number(number));
    if (owner) open.push(owner);
    else open.pop();
  }
  add(text.slice(at));
  return parts;
}

function joinOwnTexts(parts: readonly Part[]): Part[] {
  const joined: Part[] = [];
  for (const part of parts.filter(({ text }) => text?.trim())) {
    const last = joined.at(-1);
    if (last?.kind === 'client' && part.kind === 'client')
      joined[joined.length - 1] = partOf('client', `${last.text ?? ''}\n\n${part.text ?? ''}`);
    else joined.push(part);
  }
  return joined;
}

export function observe(
  start: Start,
  marks: Marks,
  agent: RoleDocument,
  { tools, messages }: ModelRequest,
  { as, parts: predicted }: Prediction,
): Observation {
  const { notTools, deferredTools } = start.client.run;
  const expected = new Set(predicted.flatMap(({ kind, id }) => (kind === 'skills' ? [] : id)));
  const seen = new Set<RoleDocument>();
  // Items with the same text have the same mark.
  const ownerOf = (mark: number): RoleDocument | undefined => {
    const owners = marks.owners[mark] ?? [];
    const likely = owners.filter(
      (one) => one === agent || expected.has((start.sourceOf?.(one) ?? one).id),
    );
    const owner = likely.find((one) => !seen.has(one)) ?? likely[0] ?? owners[0];
    if (owner) seen.add(owner);
    return owner;
  };

  const deferred = deferredTools
    ? messages
        .flatMap(({ text }) => [...text.matchAll(deferredTools)])
        .flatMap(([, names = '']) => names.trim().split('\n'))
    : [];
  const names = [...tools.map(({ name }) => name), ...deferred];
  const definitions = partOf('tools', tools.map(({ definition }) => definition).join('\n'));
  return {
    as,
    tools: [...new Set(names)].filter((name) => !notTools?.test(name)),
    parts: [
      definitions,
      ...joinOwnTexts(messages.flatMap(({ text }) => splitMessage(start, text, ownerOf))),
    ],
  };
}
