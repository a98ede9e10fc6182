// Codex expands no variable inside a text. It passes some on by name.
import { setKey, type ValueMap } from '../../document/value';
import { quote } from '../../document/wording';
import { compact } from '../../formats/draft-manifest';
import { DOLLAR_VARIABLES, type Connection } from '../../formats/exporting/item-spelling';

function namesIn(...texts: string[]): string[] {
  return [
    ...new Set(
      texts.flatMap((text) => Array.from(text.matchAll(DOLLAR_VARIABLES), ([, name = '']) => name)),
    ),
  ];
}

/** One word for a shell, in which only the variables are special. */
function shellWord(text: string): string {
  const escaped = text.replace(/\$\{\w+(:-[\w./:@-]*)?\}|["\\$`]/g, (found) =>
    found.length > 1 ? found : `\\${found}`,
  );
  return `"${escaped}"`;
}

function localFields({ command, args, cwd, env }: Connection): ValueMap {
  const entries = Object.entries(env);
  const plain = entries.filter(([, value]) => namesIn(value).length === 0);
  const composed = entries.filter(
    ([key, value]) => namesIn(value).length > 0 && value !== `\${${key}}`,
  );
  const rest = {
    cwd,
    env: Object.fromEntries(plain),
    env_vars: namesIn(command, ...args, ...Object.values(env)),
  };
  if (composed.length + namesIn(command, ...args).length === 0)
    return compact({ command, args, ...rest });

  // A shell fills the variables in when the server starts.
  const words = [...composed.map(([key, value]) => `${key}=${value}`), command, ...args].map(
    shellWord,
  );
  return compact({ command: 'sh', args: ['-c', `exec env ${words.join(' ')}`], ...rest });
}

function remoteFields({ url, headers }: Connection): ValueMap | string {
  if (namesIn(url).length > 0) return 'Codex cannot take a variable in an address.';
  const [plain, named]: [ValueMap, ValueMap] = [{}, {}];
  let token: string | undefined;
  for (const [header, value] of Object.entries(headers)) {
    const [name] = namesIn(value);
    if (name === undefined) setKey(plain, header, value);
    else if (value === `\${${name}}`) setKey(named, header, name);
    else if (/^authorization$/i.test(header) && value === `Bearer \${${name}}`) token = name;
    else return `Codex cannot put a variable inside the header ${quote(header)}.`;
  }
  return compact({
    url,
    bearer_token_env_var: token,
    http_headers: plain,
    env_http_headers: named,
  });
}

export function serverFields(connection: Connection): ValueMap | string {
  if (connection.transport === 'sse') return 'Codex cannot connect over SSE.';
  return connection.transport === 'stdio' ? localFields(connection) : remoteFields(connection);
}
