import { folderOf, joinPath } from '../../document/file-path';
import { BODY } from '../../document/markdown/body';
import type { ValueMap } from '../../document/value';
import type { Context } from '../format';
import type { Need } from './need';

const CODE = /^ {0,3}(```+|~~~+)[^]*?(?:^ {0,3}\1|(?![^]))|(`+)[^`\n]+\2|<!--[^]*?-->/gm;
const IMPORT = /(?<=^|\s)@((?:\\ |[^\s`*<>|"'()[\]])+)/g;

/** `@scope/package` and `@someone` are as common as imports are. These are surely files. */
const SURELY_A_FILE = /^\.\.?\/|\.(md|mdc|markdown|txt|json|ya?ml|toml)$/i;

/** The `@path` imports of a Markdown file, outside code. Each is read from the file's own folder. */
export function importNeeds(_fields: ValueMap, { source }: Context): Need[] {
  if (!source.text.includes('@')) return [];
  const prose = source.body.replace(CODE, ' ');
  return Array.from(prose.matchAll(IMPORT)).flatMap(([, written = '']): Need[] => {
    const excerpt = written.replace(/#.*|[.,;:!?]+$/, '');
    const target = joinPath(folderOf(source.path), excerpt.replaceAll('\\ ', ' '));
    // A file outside the workspace, such as a personal one, is not looked for.
    if (/^[/~]|[:@${]/.test(excerpt) || /^(\.\.(\/|$)|$)/.test(target)) return [];
    const isOptional = !SURELY_A_FILE.test(excerpt);
    return [
      { type: 'imports', wants: 'file', target, path: [BODY], excerpt: `@${excerpt}`, isOptional },
    ];
  });
}
