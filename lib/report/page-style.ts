import { paint, PALETTE, type Colour } from '@/lib/drawing/palette';
import { MONO_FONT, SANS_FONT } from '@/lib/drawing/text';

const COLOURS = Object.entries(PALETTE)
  .map(([name, [light, dark]]) => `--color-${name}: light-dark(${light}, ${dark});`)
  .join('\n  ');

const tint = (colour: Colour): string => `color-mix(in srgb, ${paint(colour)} 13%, transparent)`;

export const PAGE_STYLE = `
:root {
  color-scheme: light dark;
  ${COLOURS}
  --line: 1px solid color-mix(in srgb, var(--color-line-strong) 65%, transparent);
  scroll-padding-top: 96px;
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--color-canvas); color: var(--color-ink); font: 14px/1.5 ${SANS_FONT}; overflow-wrap: anywhere; }
header { position: sticky; top: 0; z-index: 3; background: var(--color-raised); border-bottom: var(--line); }
header > div, main { max-width: 1200px; margin: auto; padding: 8px 16px; }
header > div, nav, .figures, .links { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 16px; }
h1 { margin: 0; font-size: 17px; }
h2 { margin: 28px 0 8px; font-size: 18px; }
h3 { margin: 16px 0 6px; font-size: 14px; }
p { margin: 6px 0; }
a[href] { color: var(--color-accent); text-decoration: none; }
nav { gap: 12px; }
nav a, .links a { padding: 2px 0; }
input[type='search'] { flex: 1 1 140px; max-width: 320px; margin-left: auto; padding: 5px 10px; border: var(--line); border-radius: 6px; background: var(--color-canvas); color: inherit; font: inherit; }
code, pre { font: 12px/1.5 ${MONO_FONT}; }
code { padding: 0 3px; border-radius: 3px; background: ${tint('muted')}; }
pre { margin: 8px 0; padding: 8px; border-radius: 6px; background: var(--color-canvas); white-space: pre-wrap; }
pre span { display: block; }
.muted { color: var(--color-muted); font-weight: 400; }
.card { margin: 6px 0; padding: 7px 12px; border: var(--line); border-radius: 8px; background: var(--color-raised); }
.card:target { border-color: var(--color-accent); }
.card h3 { margin: 2px 0; }
.card ul { margin: 6px 0; padding-left: 20px; }
.card.gains { border-color: var(--color-warning); }
li.gains::marker, .warning, .badge { color: var(--color-warning); }
.badge { white-space: nowrap; }
.error { color: var(--color-error); }
.added, .allowed, .unrestricted { background: ${tint('good')}; }
.removed, .denied, .unknown { background: ${tint('error')}; }
.limited { background: ${tint('warning')}; }
.asks { background: ${tint('accent')}; }
.unlisted, .absent { color: var(--color-muted); }
summary { padding: 2px 0; cursor: pointer; }
details:not([open]) > summary { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.figures { margin: 0 0 12px; padding: 0; list-style: none; }
.figures strong { font-size: 20px; }
.wide { max-height: 80vh; overflow: auto; border: var(--line); border-radius: 8px; background: var(--color-raised); }
table { width: 100%; border-spacing: 0; font-size: 13px; overflow-wrap: normal; }
th, td { padding: 4px 8px; border-bottom: var(--line); text-align: center; }
td { white-space: nowrap; }
th { position: sticky; top: 0; background: var(--color-raised); font-weight: 600; }
thead th { z-index: 1; }
tr > th:first-child { left: 0; min-width: min(38vw, 260px); text-align: left; overflow-wrap: anywhere; }
thead tr > th:first-child { z-index: 2; }
tbody th { top: auto; }
.map { margin-top: 6px; background: var(--color-canvas); }
.map > svg { display: block; margin: auto; }
#map:has(input:checked) .map > svg { width: auto; max-width: 100%; height: auto; max-height: 78vh; }
.kind:not(:has(details:not([hidden]))) { display: none; }
`;
