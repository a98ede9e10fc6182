import type { OssaRole } from '@/schemas/generated/ossa-role';
import { isMap, textAt, valueAt, type Path, type Value, type ValueMap } from '../../document/value';
import type { ToolLimits } from '../../tools/algebra';
import type { RoleType } from '../draft';
import { toRoleName } from '../role-name';

/** For each target, its names for the models that other clients name. */
export type ModelNames = Record<string, Record<string, string>>;

/** A valid, flattened role on its way to a target. */
export interface ExportRole {
  name: string;
  type: RoleType;
  manifest: Value;
  description?: string;
  spec: OssaRole['spec'];
  limits: ToolLimits;
  /** What its traits have its prompt say. */
  disciplines: string[];
  /** It had parents, which are merged in. */
  inherits: boolean;
  /** Looks up another role, as written: by its name, the field at `alias`, or any other name it has. */
  find: (name: string, alias: Path) => Value | undefined;
  models: ModelNames;
}

export function toExportRole(
  manifest: Value,
  inherits: boolean,
  find: ExportRole['find'],
  disciplines: string[],
  models: ModelNames = {},
): ExportRole {
  const { metadata, spec, extensions } = manifest as unknown as OssaRole;
  const { allowed, denied } = spec.tools ?? {};
  return {
    name: metadata.name,
    type: extensions?.rolesmith?.type ?? 'agent',
    manifest,
    description: metadata.description,
    spec,
    limits: { allowed: allowed?.includes('*') ? undefined : allowed, denied },
    disciplines,
    inherits,
    find,
    models,
  };
}

/** A copy of the role's settings for one tool. */
export function settingsFor({ manifest }: ExportRole, format: string): ValueMap {
  const extension = valueAt(manifest, ['extensions', format]);
  return isMap(extension) ? { ...extension } : {};
}

/** The name that the role had in a tool, if that tool accepts it and the role was not renamed since. */
export function nativeName(
  role: Pick<ExportRole, 'name' | 'manifest'>,
  format: string,
  accepted: RegExp,
): string {
  const name = textAt(role.manifest, ['extensions', format, 'name']);
  return name !== undefined && accepted.test(name) && toRoleName(name) === role.name
    ? name
    : role.name;
}

export const FILE_STEM = /^\w[\w.-]{0,99}$/;

/** `/review` as `review`, and `/role platform` as `role-platform`. */
export function commandName({ spec }: ExportRole): string | undefined {
  const command = spec.activation?.command;
  return command === undefined ? undefined : toRoleName(command);
}
