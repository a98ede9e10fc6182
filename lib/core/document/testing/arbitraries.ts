import fc from 'fast-check';
import { Document, isScalar, visit } from 'yaml';

// prettier-ignore
const PIECES = [
  'Read', 'two words', ' ', '\n', '\n\n', ': ', ' #', '- ', '*', '&', '"', "'", '\\', '---', '|', '>',
  '[', '}', ',', '1.0', 'true', 'null', 'é', '😀', '\t', '%', '@', '?',
];

export const awkwardText = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 5 })
  .map((pieces) => pieces.join(''));

export const key = fc.constantFrom(
  'a',
  'b',
  'name',
  'two words',
  'x: y',
  '1',
  'é',
  '-',
  'toString',
);

export const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(awkwardText, fc.constantFrom('Bash', 'one\ntwo\n', 7, 1.5, true, null)),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(key, tie('value'), { maxKeys: 4, noNullPrototype: true }),
  ),
}));

export const rootMap = fc.dictionary(key, value, { minKeys: 2, noNullPrototype: true });

/** The value as YAML in a mix of styles, with numbered comments and blank lines. */
function styledYaml(root, dice, options) {
  const document = new Document(root);
  let throws = 0;
  const roll = (sides) => dice[throws++ % dice.length] % sides;
  visit(document, {
    Node(role, node) {
      if (role === 'key' || node === document.contents) return;
      if (!isScalar(node)) node.flow = roll(3) === 0;
      else if (typeof node.value === 'string') {
        node.type = ['PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_LITERAL', 'BLOCK_FOLDED'][
          roll(5)
        ];
      }
      if (isScalar(node) && roll(4) === 0) node.comment = ` note ${throws}`;
      if (typeof role === 'number' && roll(6) === 0) node.commentBefore = ` above ${throws}`;
      if (typeof role === 'number' && roll(8) === 0) node.spaceBefore = true;
    },
  });
  return document.toString(options);
}

const yamlOptions = fc.record({
  indent: fc.constantFrom(2, 4),
  indentSeq: fc.boolean(),
  lineWidth: fc.constantFrom(0, 24),
  flowCollectionPadding: fc.boolean(),
});

const yamlFile = fc
  .tuple(rootMap, fc.array(fc.nat(119), { minLength: 20, maxLength: 20 }), yamlOptions)
  .map(([root, dice, options]) => ({ syntax: 'yaml', text: styledYaml(root, dice, options) }));

const jsonFile = fc
  .tuple(rootMap, fc.constantFrom(0, 2, 4, '\t'))
  .map(([root, indent]) => ({ syntax: 'json', text: JSON.stringify(root, null, indent) }));

export const file = fc
  .tuple(fc.oneof(yamlFile, yamlFile, jsonFile), fc.constantFrom('\n', '\r\n'), fc.boolean())
  .map(([{ syntax, text }, lineBreak, bom]) => ({
    syntax,
    text: (bom ? '\uFEFF' : '') + text.replaceAll('\n', lineBreak),
  }));

/** The path of every value inside `node`. */
export function pathsOf(node, path = []) {
  if (typeof node !== 'object' || node === null) return [];
  return Object.entries(node).flatMap(([name, child]) => {
    const childPath = [...path, Array.isArray(node) ? Number(name) : name];
    return [childPath, ...pathsOf(child, childPath)];
  });
}
