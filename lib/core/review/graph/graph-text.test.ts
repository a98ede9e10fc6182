import { expect, it } from 'vitest';
import { toDot, toMermaid } from './graph-text';

const graphOf = (name) => ({
  nodes: [{ id: name, name, kind: 'ossa' }],
  edges: [{ from: name, to: name, type: 'handoff', label: name }],
});

// Mermaid 10, 11 and 13 and Graphviz 2.43 draw each of these labels as the plain name.
it.each([
  ['code-reviewer_2 (new)', 'code-reviewer_2 (new)', 'code-reviewer_2 (new)'],
  ['日本語', '日本語', '日本語'],
  ['end', 'end', 'end'],
  ['__proto__', '#95;#95;proto#95;#95;', '__proto__'],
  ['---', '#45;#45;#45;', '---'],
  ['- item', '#45; item', '- item'],
  ['1. first', '1#46; first', '1. first'],
  ['1) first', '1#41; first', '1) first'],
  ['    code', '#32;   code', '    code'],
  ['www.example.com', 'www#46;example#46;com', 'www.example.com'],
  ['direction TB', 'direction#32;TB', 'direction TB'],
  ['<b>x</b>', '#60;b#62;x#60;#47;b#62;', '<b>x</b>'],
  ['&amp;', '#38;amp#59;', '&amp;amp;'],
  ['a"b', 'a#34;b', 'a\\"b'],
  ['%%', '#37;#37;', '%%'],
  ['#35;', '#35;35#59;', '#35;'],
  ['`a`', '#96;a#96;', '`a`'],
  ['a|b', 'a#124;b', 'a|b'],
  ['a\\', 'a#92;', 'a\\\\'],
  ['\\N', '#92;N', '\\\\N'],
  ['a\r\nb', 'a b', 'a b'],
  ['a\ufffeb', 'a b', 'a b'],
  ['😀', '#128512;', '😀'],
  ['', ' ', ''],
])('writes %j as a label', (name, mermaid, dot) => {
  const graph = graphOf(name);
  expect(toMermaid(graph)).toContain(`\n  n1["${mermaid}"]\n  n1 -.->|"${mermaid}"| n1\n`);
  expect(toDot(graph)).toContain(`\n  n1 [label="${dot}", style=solid];\n`);
  expect(toDot(graph)).toContain(`\n  n1 -> n1 [label="${dot}", `);
});

it('cuts a name that Graphviz could not read, between characters', () => {
  expect(toDot(graphOf(`a${'😀'.repeat(9000)}`))).toContain(`[label="a${'😀'.repeat(199)}…", `);
});
