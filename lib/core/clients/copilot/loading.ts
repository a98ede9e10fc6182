// What makes Copilot's command line pass over an agent without a word. VS Code is more lenient.

import type { Finding } from '../../document/problem';
import { entriesAt, textAt, valueAt, type Value, type ValueMap } from '../../document/value';
import { quote } from '../../document/wording';
import { notLoaded, type Context } from '../../formats/format';

const LABEL = 'Copilot’s command line';

/** The key at fault, if it is there, and the reason. */
function serverFault(server: Value): [key: string[], reason: string] | undefined {
  const type = textAt(server, ['type']) ?? 'local';
  if (!['local', 'stdio', 'http', 'sse'].includes(type))
    return [
      ['type'],
      `a server’s \`type\` is \`local\`, \`stdio\`, \`http\` or \`sse\`, and not ${quote(type)}.`,
    ];

  const isLocal = type === 'local' || type === 'stdio';
  if (isLocal && textAt(server, ['command']) === undefined)
    return [[], 'a server needs a `command`, or a `url` with the `type` `http` or `sse`.'];
  if (!isLocal && textAt(server, ['url']) === undefined) return [[], 'this server needs a `url`.'];
  if (isLocal && !Array.isArray(valueAt(server, ['args'])))
    return [[], 'this server needs a list `args`. Write `args: []` if it takes none.'];
  if (!Array.isArray(valueAt(server, ['tools'])))
    return [[], 'this server needs a list `tools`. Name them, or write `tools: ["*"]` for all.'];
  return undefined;
}

function serverFindings(servers: Value | undefined): Finding[] {
  if (Array.isArray(servers))
    return [
      notLoaded(LABEL, ['mcp-servers'], '`mcp-servers` is a map from each name to its server.'),
    ];
  return entriesAt(servers, []).flatMap(([name, server]) => {
    const fault = serverFault(server);
    return fault ? notLoaded(LABEL, ['mcp-servers', name, ...fault[0]], fault[1]) : [];
  });
}

const TYPES: readonly [key: string, types: string[], advice: string][] = [
  ['name', ['string'], 'Put it in quotes.'],
  ['tools', ['string', 'object'], 'Write a list.'],
  ['user-invocable', ['boolean'], 'Write `true` or `false`.'],
];

export function loadingFindings(fields: ValueMap): Finding[] {
  if (fields.tools === null)
    return [notLoaded(LABEL, ['tools'], '`tools` has no value. Write `[]` for no tools.')];
  const mistyped = TYPES.filter(
    ([key, types]) => key in fields && !types.includes(typeof fields[key]),
  );
  return [
    ...mistyped.map(([key, , advice]) =>
      notLoaded(LABEL, [key], `${quote(key)} has the wrong type. ${advice}`),
    ),
    ...serverFindings(fields['mcp-servers']),
  ];
}

export function emptyPromptFindings({ tools }: ValueMap, { source }: Context): Finding[] {
  if (tools === undefined || source.body !== '') return [];
  const message = `When another agent calls one that has no prompt, ${LABEL} ignores its \`tools\` and gives it all. Write a prompt.`;
  return [
    {
      rule: 'tools/ignored-restriction',
      severity: 'warning',
      path: ['tools'],
      onKey: true,
      message,
    },
  ];
}
