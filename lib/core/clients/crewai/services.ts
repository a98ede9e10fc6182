import { listAt, textAt, type Value } from '../../document/value';

/** The lists that give an agent tools without any Python: MCP servers, and the platform's apps. */
export const SERVICE_KEYS = ['mcps', 'apps'] as const;

type ServiceKey = (typeof SERVICE_KEYS)[number];

function grant(server: string, tool: string | undefined): string {
  const name = server.replace(/[^A-Za-z0-9]+/g, '-').replace(/^-|-$/g, '') || 'server';
  return `mcp__${name}__${tool && /^[\w.-]+$/.test(tool) ? tool : '*'}`;
}

/** The canonical tool for an entry: `https://host/path#tool`, `crewai-amp:name#tool` or `app/action`. */
export function serviceTool(key: ServiceKey, entry: Value): string {
  const written = textAt(entry, []) ?? textAt(entry, ['url']) ?? textAt(entry, ['command']) ?? '';
  const [service = '', tool] = written.split(key === 'apps' ? '/' : '#');
  if (key === 'apps') return grant(`app-${service}`, tool);
  // Only the host names a server, as the rest of an address often holds a key.
  const host = /^\w+:\/\/(?:[^/?]*@)?([^/?]*)/.exec(service)?.[1];
  return grant(host ?? service.replace(/^crewai-amp:/, ''), tool);
}

export function serviceTools(fields: Value): string[] {
  const tools = SERVICE_KEYS.flatMap((key) =>
    listAt(fields, [key]).map((entry) => serviceTool(key, entry)),
  );
  return [...new Set(tools)];
}
