import {
  isEmptyCollection,
  startsWithPath,
  textAt,
  valueAt,
  withValue,
  type Path,
  type Value,
} from '../document/value';
import { joinBlocks, marginOf } from './blocks';
import { EXTENSIONS, PREAMBLE, PROMPT, type InheritedField } from './fields';
import { sourcesOf, type Lineage, type Role } from './lineage';
import { MARKERS_PATH } from './markers';
import { joinParagraphs, mergeField, type Merged, type Part } from './merge';
import { SectionPlacer, type PlacedBlock } from './section-placer';

/** One part for each run of blocks that one role wrote. */
function partsOf(blocks: readonly PlacedBlock[]): Part[] {
  const runs: PlacedBlock[][] = [];
  for (const block of blocks) {
    const run = runs.at(-1);
    if (run?.[0]?.origin.id === block.origin.id) run.push(block);
    else runs.push([block]);
  }
  return runs.flatMap((run) =>
    run[0] ? { value: joinBlocks(run, ''), origin: run[0].origin } : [],
  );
}

function marginIn(role: Role, { path }: InheritedField): string {
  return marginOf(textAt(role.value, path) ?? '');
}

/** The merged preamble without the blocks that have a place elsewhere. */
function remainingPreamble(
  sources: readonly Role[],
  placer: SectionPlacer,
  takenByPrompt: readonly PlacedBlock[],
): Merged | undefined {
  const taken = new Set(sources.flatMap((role) => placer.preambleOf(role).taken));
  for (const block of takenByPrompt) taken.add(block);

  const remains = sources.flatMap((role) => {
    const { blocks } = placer.preambleOf(role);
    const left = blocks.filter((block) => !taken.has(block));
    const text = marginIn(role, PREAMBLE) + joinBlocks(left, blocks.at(-1)?.gap);
    return text.trim() ? [{ text, parts: partsOf(left) }] : [];
  });
  if (remains.length === 0) return undefined;
  return {
    value: joinParagraphs(remains.map(({ text }) => text)),
    parts: remains.flatMap(({ parts }) => parts),
  };
}

/** Removes a value, and the maps around it that held nothing else. */
function pruned(root: Value, path: Path): Value {
  const rest = withValue(root, path, undefined);
  const around = path.slice(0, -1);
  const isEmptied = around.length > 0 && isEmptyCollection(valueAt(rest, around));
  return isEmptied ? pruned(rest, around) : rest;
}

export function withoutMarkers(manifest: Value): Value {
  return valueAt(manifest, MARKERS_PATH) === undefined ? manifest : pruned(manifest, MARKERS_PATH);
}

function extensionsWithoutMarkers(lineage: Lineage): Merged | undefined {
  const merged = mergeField(lineage, EXTENSIONS);
  if (!merged) return undefined;
  const value = valueAt(withoutMarkers({ extensions: merged.value }), EXTENSIONS.path);
  const parts = merged.parts.filter(({ origin }) => !startsWithPath(origin.path, MARKERS_PATH));
  return value === undefined ? undefined : { value, parts };
}

/** The fields that markers change, in place of their plain merge. Undefined is a field left empty. */
export function placeSections(lineage: Lineage): Map<InheritedField, Merged | undefined> {
  const fields = new Map<InheritedField, Merged | undefined>();
  if (lineage.order.every(({ value }) => valueAt(value, MARKERS_PATH) === undefined)) return fields;

  const placer = new SectionPlacer(lineage);
  const author = sourcesOf(lineage, PROMPT).at(-1);
  const prompt = author && placer.place(author, PROMPT);
  if (author && prompt?.taken.length) {
    const value = marginIn(author, PROMPT) + joinBlocks(prompt.blocks);
    fields.set(PROMPT, { value, parts: partsOf(prompt.blocks) });
  }
  const preambles = sourcesOf(lineage, PREAMBLE);
  fields.set(PREAMBLE, remainingPreamble(preambles, placer, prompt?.taken ?? []));
  return fields.set(EXTENSIONS, extensionsWithoutMarkers(lineage));
}
