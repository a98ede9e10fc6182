import { CLIENTS } from '../../clients/clients';
import type { Path, Value } from '../../document/value';
import type { Client, Rung } from '../../formats/client';

const SETTINGS = CLIENTS.flatMap(({ settings }) => settings ?? []);

/** Keys that give no access in any client, many of them made up by those who write agents. */
// prettier-ignore
const COMMON_HARMLESS = [
  'name', 'displayName', 'color', 'emoji', 'icon', 'description', 'examples', 'metadata', 'version',
  'author', 'license', 'category', 'tags', 'title', 'model', 'temperature',
];

// People copy keys from one client's files into another's, so each client's word counts for all.
const HARMLESS = new Set([
  ...COMMON_HARMLESS,
  ...SETTINGS.flatMap(({ harmless = [] }) => harmless),
]);
const GRANTS = new Set(SETTINGS.flatMap(({ grants = [] }) => grants));
const SCALES = new Map(SETTINGS.flatMap(({ scales = {} }) => Object.entries(scales)));

function climbs(scale: readonly Rung[], before?: Value, after?: Value): boolean {
  const [from = -1, to = -1] = [before, after].map((value) =>
    scale.findIndex((rung) => rung.includes(value)),
  );
  // Off the scale, only a move to its strictest end can be shown to be no wider.
  if (from < 0 || to < 0) return to !== 0;
  return to > from;
}

/** Whether a change of a client's setting may trust the agent more. One that is not known may. */
export function loosens({ settings }: Client, keys: Path, before?: Value, after?: Value): boolean {
  const [first, setting] = [String(keys[0]), keys.join('.')];
  if (HARMLESS.has(first) || settings?.limits?.includes(first)) return false;
  if (GRANTS.has(setting)) return after !== undefined;

  const scale = SCALES.get(setting);
  return scale ? climbs(scale, before, after) : true;
}

/** The same for a project's settings. What the client's rules read is judged by the calls that it decides. */
export function loosensProject(
  { settings, projectSettings = {} }: Client,
  keys: Path,
  before?: Value,
  after?: Value,
): boolean {
  const { harmless = [], limits = [], grants = [], scales = {} } = projectSettings;
  const setting = keys.join('.');
  const isAmong = (paths: readonly string[]): boolean =>
    paths.some((path) => `${setting}.`.startsWith(`${path}.`));
  if (
    isAmong(['$schema', ...COMMON_HARMLESS, ...(settings?.harmless ?? []), ...harmless, ...limits])
  )
    return false;
  if (isAmong([...GRANTS, ...grants])) return after !== undefined && after !== false;
  const scale = Object.hasOwn(scales, setting) ? scales[setting] : SCALES.get(setting);
  return scale ? climbs(scale, before, after) : true;
}
