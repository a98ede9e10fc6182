// Workspaces at and past the limits, as lists of `[path, text]`.
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const role = (name, rest = 'spec: {role: Help.}') => [
  `${name}.role.yaml`,
  `apiVersion: ossa/v0.5\nkind: Role\nmetadata: {name: ${name}, version: 1.0.0}\n${rest}\n`,
];

const extending = (name, parents) =>
  role(name, `spec: {role: Help., extends: [${parents.map((parent) => `{role: ${parent}}`)}]}`);

const extended = (value) => [role('a', `spec: {role: Help.}\nextensions:\n  x: ${value}`)];

export const ORPHAN = extending('orphan', ['nobody']);

export const aliases = (count) => extended(`[&a x${', *a'.repeat(count)}]`);

export const aliasBomb = () =>
  extended(`[&a0 x, ${times(20, (i) => `&a${i + 1} [${`*a${i},`.repeat(8)}]`)}]`);

/** The document and `extensions` are two of the levels. */
export const nested = (levels) => extended('['.repeat(levels - 2) + ']'.repeat(levels - 2));

export const keys = (count) => extended(times(count, (i) => `\n    k${i}: 1`).join(''));

export function sized(bytes) {
  const [path, text] = role('a');
  return [[path, text + '#'.repeat(bytes - text.length)]];
}

export const chain = (length) => times(length, (i) => extending(`r${i}`, i ? [`r${i - 1}`] : []));

/** Each role extends both of the rung above, so the paths to the top double with each rung. */
export const ladder = (rungs) =>
  times(rungs, (i) => {
    const above = i ? [`left${i - 1}`, `right${i - 1}`] : [];
    return [extending(`left${i}`, above), extending(`right${i}`, above)];
  }).flat();

export function backtrackingGlobs() {
  const stars = '*a'.repeat(200);
  const tools = `{allowed: [${'a'.repeat(400)}, '${stars}c'], denied: ['${stars}b']}`;
  const activation = `{file_patterns: ['${stars}b', '${'{a,b}'.repeat(90)}']}`;
  return [role('a', `spec: {role: Help., tools: ${tools}, activation: ${activation}}`)];
}

export const binary = () => [
  ['a.role.yaml', times(10_000, (i) => String.fromCharCode((i * 7919) % 256)).join('')],
];

export const documents = (count) => [['many.role.yaml', times(count, () => 'a\n').join('---\n')]];

export const emptyFiles = (count) => times(count, (i) => [`${i}.yaml`, '']);

export const missingParents = (count) => [
  extending(
    'a',
    times(count, (i) => `gone${i}`),
  ),
];

/** Half a megabyte that an export writes out once for each child and target. */
export const heirs = (count) => [
  role('parent', `spec: {role: ${'x'.repeat(500_000)}}`),
  ...times(count, (i) => role(`r${i}`, 'spec: {extends: [{role: parent}]}')),
];
