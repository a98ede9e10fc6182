import { entriesAt, textAt, valueAt, type Path, type ValueMap } from '../../document/value';
import { quote } from '../../document/wording';
import { CONFIGURATION_FILE } from '../configuration-name';
import type { ExportRole } from './export-role';
import type { Output } from './output';

const MODEL_KEYS = ['model', 'llm'];
const INHERIT = 'inherit';

interface Source {
  field: Path;
  /** Some clients take a list, and use the first that is available. */
  names: string[];
}

/** The models that the role has in other formats. */
function sourcesOf({ manifest }: ExportRole, target: string): Source[] {
  const others = entriesAt(manifest, ['extensions']).filter(([format]) => format !== target);
  return others.flatMap(([format, settings]) =>
    MODEL_KEYS.flatMap((key) => {
      const names = [valueAt(settings, [key])].flat().filter((name) => typeof name === 'string');
      return names.length > 0 ? { field: ['extensions', format, key], names } : [];
    }),
  );
}

function reportUnnamed({ field, names: [name = ''] }: Source, out: Output, target: string): void {
  if (name === INHERIT)
    return out.report(field, 'kept', 'With no model named, it uses the usual one.');
  const entry = `models: {${target}: {${JSON.stringify(name)}: NAME}}`;
  out.report(
    field,
    'dropped',
    `To give ${out.label} a model for ${quote(name)}, write ${quote(entry)} in ${quote(CONFIGURATION_FILE)}.`,
  );
}

/** The target's name for the `model` of an item that is no role. */
export function modelNamed(
  name: string,
  models: ExportRole['models'],
  out: Output,
  target: string,
): string | undefined {
  const model = textAt(models, [target, name]);
  if (model === undefined) reportUnnamed({ field: ['model'], names: [name] }, out, target);
  else out.report(['model'], 'approximated', `It runs on ${quote(model)}, by the configuration.`);
  return model;
}

/**
 * The target's field for another client's model. Clients name models differently, and a wrong
 * name stops the agent, so only a name from the configuration is written.
 */
export function modelField(
  role: ExportRole,
  out: Output,
  target: string,
  key: string = 'model',
): ValueMap {
  const nameFor = (name: string): string | undefined => textAt(role.models, [target, name]);
  const sources = sourcesOf(role, target);
  const hasOwn = valueAt(role.manifest, ['extensions', target, key]) !== undefined;
  const [model] = hasOwn
    ? []
    : sources.flatMap(({ names }) => names.flatMap((name) => nameFor(name) ?? []));

  for (const source of sources) {
    const { field, names } = source;
    if (hasOwn) out.report(field, 'dropped', `The role has a model of its own for ${out.label}.`);
    else if (model === undefined) reportUnnamed(source, out, target);
    else if (names.length === 1 && names[0] === model) out.report(field, 'kept');
    else out.report(field, 'approximated', `It runs on ${quote(model)}, by the configuration.`);
  }
  return model === undefined ? {} : { [key]: model };
}
