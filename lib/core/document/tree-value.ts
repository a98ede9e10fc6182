import { aliasesTooLarge, aliasLoop, tooDeep, tooManyAliases } from './limit-faults';
import { LIMITS } from './limits';
import type { AliasNode, CollectionNode, SyntaxFault, SyntaxNode } from './tree';
import { isMap, setKey, type Path, type Value, type ValueMap } from './value';
import { quote } from './wording';

interface Built {
  value: Value;
  /** Characters and levels, with every alias written out. */
  size: number;
  depth: number;
}

const NOTHING: Built = { value: null, size: 0, depth: 0 };

class ValueBuilder {
  readonly faults: SyntaxFault[] = [];
  private readonly anchors = new Map<string, Built | 'open'>();
  private aliases = 0;
  private expansion = 0;

  constructor(private readonly sourceLength: number) {}

  build(node: SyntaxNode, path: Path): Built {
    if (node.type === 'alias') return this.alias(node, path);
    if (node.anchor) this.anchors.set(node.anchor, 'open');
    const built =
      node.type === 'scalar'
        ? { value: node.value, size: node.end - node.start + 1, depth: 0 }
        : this.collection(node, path);
    if (node.anchor) this.anchors.set(node.anchor, built);
    return built;
  }

  private fail(fault: SyntaxFault, path: Path): Built {
    const repeatsLimit = fault.rule.startsWith('limit/') && this.faults.at(-1)?.rule === fault.rule;
    if (!repeatsLimit) this.faults.push({ ...fault, path });
    return NOTHING;
  }

  private alias(node: AliasNode, path: Path): Built {
    const target = this.anchors.get(node.name);
    if (!target) {
      const message = `YAML reads ${quote(`*${node.name}`)} as an alias, and nothing has that name. If it is a pattern, put it in quotes.`;
      return this.fail({ start: node.start, end: node.end, rule: 'syntax/alias', message }, path);
    }
    if (target === 'open') return this.fail(aliasLoop(node.start), path);
    if (++this.aliases > LIMITS.documentAliases) return this.fail(tooManyAliases(node.start), path);
    if (path.length + target.depth > LIMITS.documentDepth)
      return this.fail(tooDeep(node.start), path);
    this.expansion += target.size;
    if (this.sourceLength + this.expansion > LIMITS.documentBytes) {
      return this.fail(aliasesTooLarge(node.start), path);
    }
    return target;
  }

  private collection(node: CollectionNode, path: Path): Built {
    if (path.length >= LIMITS.documentDepth) return this.fail(tooDeep(node.start), path);
    let size = 2;
    let depth = 0;
    const values = node.entries.map((entry, index) => {
      const child = this.build(entry.node, [...path, entry.key?.name ?? index]);
      size += child.size + (entry.key?.name.length ?? 0);
      depth = Math.max(depth, child.depth);
      return child.value;
    });
    const value = node.type === 'list' ? values : this.map(node, values, path);
    return { value, size, depth: depth + 1 };
  }

  private map(node: CollectionNode, values: Value[], path: Path): ValueMap {
    const map: ValueMap = {};
    const written = new Set<string>();
    node.entries.forEach(({ key }, index) => {
      if (!key) return;
      const value = values[index] ?? null;
      if (written.has(key.name)) {
        const message = `${quote(key.name)} is set twice here, and readers differ on which one counts. Keep one.`;
        const { start, end } = key;
        this.fail({ start, end, rule: 'syntax/repeated-key', message }, [...path, key.name]);
      }
      written.add(key.name);
      const isMergeKey = key.name === '<<' && key.end - key.start === 2;
      const sources = isMergeKey ? [value].flat() : undefined;
      if (sources?.every(isMap)) mergeInto(map, sources);
      else setKey(map, key.name, value);
    });
    return map;
  }
}

/** YAML's `<<` key. Most readers honour it, and ignoring it could drop a denial. */
function mergeInto(map: ValueMap, sources: ValueMap[]): void {
  for (const [key, value] of sources.flatMap((source) => Object.entries(source))) {
    if (!Object.hasOwn(map, key)) setKey(map, key, value);
  }
}

/** The value of a syntax tree, with aliases followed within the limits. */
export function treeValue(root: SyntaxNode): { value: Value; faults: SyntaxFault[] } {
  const builder = new ValueBuilder(root.end - root.start);
  return { value: builder.build(root, []).value, faults: builder.faults };
}
