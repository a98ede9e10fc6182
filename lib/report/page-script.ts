/** Searches, and opens the item that a link leads to. Without it, the page still reads whole. */
export const PAGE_SCRIPT = `
const search = document.querySelector('input[type=search]');
const status = document.querySelector('[role=status]');
const rows = Array.from(document.querySelectorAll('[data-found]'), (row) => [row, row.textContent.toLowerCase()]);
function filter() {
  const words = search.value.toLowerCase().split(/\\s+/).filter(Boolean);
  for (const [row, text] of rows) row.hidden = !words.every((word) => text.includes(word));
  document.getElementById('map').hidden = words.length > 0;
  status.textContent = words.length > 0 ? 'Matches: ' + rows.filter(([row]) => !row.hidden).length : '';
}
function reveal() {
  const target = document.getElementById(location.hash.slice(1));
  if (target?.hidden) {
    search.value = '';
    filter();
  }
  if (target instanceof HTMLDetailsElement) target.open = true;
  target?.scrollIntoView();
}
// The map's corner may be empty, so it starts at its first item.
const first = document.querySelector('[data-group], [data-node]');
const pane = first?.closest('.map');
if (pane) {
  const [from, to] = [pane.getBoundingClientRect(), first.getBoundingClientRect()];
  pane.scrollBy(to.left - from.left - 24, to.top - from.top - 24);
}
search.hidden = false;
search.addEventListener('input', filter);
addEventListener('hashchange', reveal);
reveal();
`;
