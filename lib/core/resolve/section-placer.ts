import { textAt } from '../document/value';
import { labelsOf, sectionAt, splitBlocks, type Block } from './blocks';
import { PREAMBLE, type InheritedField } from './fields';
import { sourcesOf, type Lineage, type Role } from './lineage';
import { arrange, markersOf, type Marker } from './markers';
import type { Origin } from './merge';

export interface PlacedBlock extends Block {
  origin: Origin;
  /** The same object wherever the block is placed. */
  written: Block;
}

/** A role's own text with the inherited sections at their places. */
export interface PlacedText {
  blocks: PlacedBlock[];
  /** Where each label is among the blocks. */
  indexes: ReadonlyMap<string, number>;
  /** The blocks of the ancestors' preambles that it took. */
  taken: PlacedBlock[];
}

function ownBlocks({ id, name, value }: Role, { path }: InheritedField): PlacedBlock[] {
  const blocks = splitBlocks(textAt(value, path) ?? '');
  return blocks.map((written) => ({ ...written, written, origin: { id, name, path } }));
}

/** Follows the markers of the roles of one lineage, each as it reads for that role by itself. */
export class SectionPlacer {
  private readonly lineages = new Map<Role, Lineage>();
  private readonly preambles = new Map<Role, PlacedText>();

  constructor(lineage: Lineage) {
    this.lineages.set(lineage.role, lineage);
    for (const { parents } of this.lineages.values())
      for (const parent of parents) this.lineages.set(parent.lineage.role, parent.lineage);
  }

  /** The inherited section that a marker of `role` names. Empty if there is none. */
  find(role: Role, { from, heading }: Marker): PlacedBlock[] {
    const lineage = this.lineages.get(role);
    const ancestors = lineage ? sourcesOf(lineage, PREAMBLE).filter((one) => one !== role) : [];
    // A parent that was renamed still has the section.
    const named = ancestors.find(({ name }) => name === from);
    for (const ancestor of named ? [named] : ancestors.toReversed()) {
      const { blocks, indexes } = this.preambleOf(ancestor);
      const start = indexes.get(heading);
      if (start !== undefined) return sectionAt(blocks, start);
    }
    return [];
  }

  preambleOf(role: Role): PlacedText {
    const placed = this.preambles.get(role) ?? this.place(role, PREAMBLE);
    this.preambles.set(role, placed);
    return placed;
  }

  place(role: Role, field: InheritedField): PlacedText {
    const taken = new Set<PlacedBlock>();
    // A block is placed once, or a chain of markers could double a text at every step.
    const seen = new Set<Block>();
    const found = markersOf(role.value, field).flatMap((marker) => {
      const whole = this.find(role, marker);
      for (const block of whole) taken.add(block);
      const section = whole.filter(({ written }) => !seen.has(written) && seen.add(written));
      return section.length > 0 ? [{ ...marker, section }] : [];
    });

    const blocks = arrange(ownBlocks(role, field), found).flatMap((item) => {
      if (!('section' in item)) return [item];
      const last = item.section.at(-1);
      return item.section.map((block) => ({ ...block, gap: (block === last ? item : block).gap }));
    });
    const indexes = new Map(labelsOf(blocks).map((label, index) => [label, index]));
    return { blocks, indexes, taken: [...taken] };
  }
}
