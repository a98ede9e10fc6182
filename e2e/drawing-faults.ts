/**
 * What makes a drawing hard to read, measured on what the browser has drawn within an element.
 * It runs in the page, so it uses nothing from outside itself.
 */
export function drawingFaults(root) {
  const faults = [];
  const all = (selector, within = root) => [...within.querySelectorAll(selector)];
  const overlap = (a, b, slack) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;

  const nodes = all('[data-node]').map((node) => {
    const name = node.querySelector('[data-name]');
    const box = (node.querySelector('[data-outline]') ?? node).getBoundingClientRect();
    const holder = node.closest('[data-kind]:not([data-kind=group])');
    const title = holder?.title ?? node.parentNode.querySelector(':scope > title')?.textContent;
    return { id: node.dataset.node, name, box, title: title ?? name.textContent };
  });
  if (nodes.length === 0) faults.push('nothing is drawn');
  for (const { name, box, title } of nodes) {
    const { left, right } = name.getBoundingClientRect();
    // In its plugin's frame, a name goes without its prefix.
    if (left < box.left || right > box.right || !title.endsWith(name.textContent))
      faults.push(`cut: ${name.textContent}`);
    const size = parseFloat(getComputedStyle(name).fontSize) * name.getScreenCTM().a;
    if (size < 11) faults.push(`${size.toFixed(1)} px: ${name.textContent}`);
  }

  const texts = all('text').map((text) => [text.textContent, text.getBoundingClientRect()]);
  texts.forEach(([text, box], index) => {
    for (const [other, otherBox] of texts.slice(index + 1))
      if (overlap(box, otherBox, 1)) faults.push(`text over text: ${text}, ${other}`);
  });

  const inside = ({ x, y }, box, margin) =>
    x > box.left - margin &&
    x < box.right + margin &&
    y > box.top - margin &&
    y < box.bottom + margin;
  for (const edge of all('[data-from]')) {
    const { from, to } = edge.dataset;
    const line = all('path', edge).at(-1);
    const [length, matrix] = [line.getTotalLength(), line.getScreenCTM()];
    const at = (along) => line.getPointAtLength(along).matrixTransform(matrix);
    const points = Array.from({ length: Math.ceil(length / 12) }, (_, step) => at(step * 12));
    const near = nodes.filter(({ box }) => overlap(box, line.getBoundingClientRect(), -1));
    for (const { id, box } of near)
      if (points.some((point) => inside(point, box, -1.5)))
        faults.push(`${from} to ${to} runs through ${id}`);
    for (const { id, box } of nodes.filter(({ id }) => id === from || id === to))
      if (![at(0), at(length)].some((end) => inside(end, box, 2)))
        faults.push(`${from} to ${to} does not end at ${id}`);
  }
  return faults;
}
