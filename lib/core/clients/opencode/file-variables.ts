import { folderOf, joinPath } from '../../document/file-path';
import { plainText } from '../../document/locate';
import { textAt, type ValueMap } from '../../document/value';
import type { Context } from '../../formats/format';
import type { Need } from '../../formats/items/need';

// In its configuration, and only there, OpenCode replaces `{file:path}` with that file's text.

const VARIABLE = /\{file:([^}]+)\}/g;

/** Undefined for a file outside the workspace, such as a personal one. */
function fileOf(written: string, { source }: Context): string | undefined {
  const path = joinPath(folderOf(source.path), written);
  return /^[/~]/.test(written) || path.startsWith('..') ? undefined : path;
}

export function fileVariableNeeds(fields: ValueMap, key: string, context: Context): Need[] {
  const matches = Array.from(textAt(fields, [key])?.matchAll(VARIABLE) ?? []);
  return matches.flatMap(([excerpt, written = '']): Need[] => {
    const target = fileOf(written, context);
    return target === undefined
      ? []
      : [{ type: 'uses', wants: 'file', target, path: [key], excerpt }];
  });
}

/** A variable whose file is not at hand stays as it is. */
export function withFilesRead(text: string | undefined, context: Context): string | undefined {
  return text?.replace(VARIABLE, (variable, written: string) => {
    const path = fileOf(written, context);
    const source = path === undefined ? undefined : context.neighbours.source(path);
    return source ? plainText(source.text).trim() : variable;
  });
}
