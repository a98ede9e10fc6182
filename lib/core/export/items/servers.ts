import { entriesAt, textAt, textsAt, type ValueMap } from '../../document/value';
import { quote } from '../../document/wording';
import {
  DOLLAR_VARIABLES,
  EDITOR_VARIABLES,
  type Connection,
} from '../../formats/exporting/item-spelling';
import { reportRest, WHOLE, type Move } from './move';
import { addScripts, withRoot } from './scripts';

const ONLY_KEYS = ['tools', 'includeTools', 'enabled_tools'];
const EXCEPT_KEYS = ['excludeTools', 'disabled_tools', 'disabledTools'];
const PLACED = [
  ...'type command args cwd env environment env_vars url httpUrl serverUrl headers http_headers'.split(
    ' ',
  ),
  ...[
    'env_http_headers',
    'bearer_token_env_var',
    'enabled',
    'disabled',
    ...ONLY_KEYS,
    ...EXCEPT_KEYS,
  ],
];

function textsUnder(fields: ValueMap, ...keys: string[]): [string, string][] {
  return keys.flatMap((key) =>
    entriesAt(fields, [key]).map(([name, value]): [string, string] => [
      name,
      textAt(value, []) ?? JSON.stringify(value),
    ]),
  );
}

/** `respelt` is given each text that may hold variables, and `named` each name that stands for one. */
function connectionOf(
  fields: ValueMap,
  respelt: (text: string) => string,
  named: (name: string) => string,
): Connection {
  const [command = '', ...args] = [fields.command ?? [], fields.args ?? []]
    .flat()
    .map((word) => respelt(textAt(word, []) ?? JSON.stringify(word)));
  const url =
    textAt(fields, ['httpUrl']) ?? textAt(fields, ['url']) ?? textAt(fields, ['serverUrl']);
  const token = textAt(fields, ['bearer_token_env_var']);
  const mapOf = (...keys: string[]): [string, string][] =>
    textsUnder(fields, ...keys).map(([name, text]) => [name, respelt(text)]);
  const isSse = fields.type === 'sse' || (fields.type === undefined && /\/sse\/?$/.test(url ?? ''));
  return {
    transport: url === undefined ? 'stdio' : isSse ? 'sse' : 'http',
    command,
    args,
    cwd: textAt(fields, ['cwd']),
    env: Object.fromEntries([
      ...textsAt(fields, ['env_vars']).map((name): [string, string] => [name, named(name)]),
      ...mapOf('env', 'environment'),
    ]),
    url: respelt(url ?? ''),
    headers: Object.fromEntries([
      ...mapOf('headers', 'http_headers'),
      ...textsUnder(fields, 'env_http_headers').map(([header, name]): [string, string] => [
        header,
        named(name),
      ]),
      ...(token === undefined
        ? []
        : [['Authorization', `Bearer ${named(token)}`] as [string, string]]),
    ]),
  };
}

/** With each variable as the target writes it. No value is ever put in. */
function translated(move: Move): Connection | string {
  const { native, fields, from, to, root, out } = move;
  const { variable, hasDefaults, special } = to.servers;
  const variables = native.format.onlyIn ? EDITOR_VARIABLES : from?.servers.variables;
  let refusal: string | undefined;
  const named = (name: string, usual?: string): string => {
    if (usual !== undefined && !hasDefaults)
      out.report(WHOLE, 'approximated', `${quote(name)} has no default there.`);
    return (
      variable?.(name) ?? `\${${name}${usual === undefined || !hasDefaults ? '' : `:-${usual}`}}`
    );
  };
  const respelt = (written: string): string => {
    const text = withRoot(move, written, '\0', root !== undefined);
    const rest = variables ? text.replace(variables, '') : text;
    if (
      special?.test(rest) ||
      from?.servers.special?.test(rest) ||
      rest.search(DOLLAR_VARIABLES) >= 0
    )
      refusal = `${quote(written)} would mean something else there.`;
    if (text.includes('${input:'))
      out.report(
        WHOLE,
        'approximated',
        'What the editor asked for comes from a variable of that name.',
      );
    const own = variables
      ? text.replace(variables, (_found, name?: string, ...more: unknown[]) => {
          const [usual, bare] = more.slice(0, -2) as (string | undefined)[];
          return named((name ?? bare ?? '').replaceAll('-', '_'), usual);
        })
      : text;
    return own.replaceAll('\0', root ?? '.');
  };
  const connection = connectionOf(fields, respelt, named);
  return refusal ?? connection;
}

function toolFilters({ fields, to, out }: Move): ValueMap {
  const lists = [
    [ONLY_KEYS, to.servers.onlyKey],
    [EXCEPT_KEYS, to.servers.exceptKey],
  ] as const;
  return Object.fromEntries(
    lists.flatMap(([keys, own]): [string, string[]][] => {
      const key = keys.find((candidate) => candidate in fields);
      const tools = textsAt(fields, [key ?? '']);
      if (key === undefined || tools.includes('*')) return [];
      if (own === undefined)
        out.report([key], 'widened', `${out.label} offers all of the server’s tools.`);
      return own === undefined ? [] : [[own, tools]];
    }),
  );
}

export function writeServer(move: Move): void {
  const { native, document, fields, to, isOwn, out } = move;
  const { path, key, off } = to.servers;
  if (native.draft?.isDisabled && !off)
    return out.report(WHOLE, 'dropped', `It is switched off, and ${out.label} would start it.`);
  const isAlike =
    isOwn &&
    native.context.claim?.project === '' &&
    !native.format.onlyIn &&
    move.root === undefined;
  const connection = isAlike ? undefined : translated(move);
  const written =
    typeof connection === 'object' ? to.servers.fields(connection) : (connection ?? fields);
  if (typeof written === 'string') return out.report(WHOLE, 'dropped', written);

  const value = isAlike
    ? written
    : { ...written, ...toolFilters(move), ...(native.draft?.isDisabled && off) };
  if (!out.tryAdd({ kind: 'key', path, at: [key, document.name], value }))
    return out.report(WHOLE, 'dropped', 'Another server has its name.');
  out.report(WHOLE, 'kept');
  addScripts(move);
  if (!isAlike) reportRest(move, PLACED);
}
