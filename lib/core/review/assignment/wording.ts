import { joinWords, quote } from '../../document/wording';
import type { ProvisionedTool, RefusedTool } from './provision';
import type { Candidate } from './rank';

const MOST_NAMED = 12;

export function nameSome(names: readonly string[]): string {
  const named = names.slice(0, MOST_NAMED).map(quote);
  const rest = names.length - named.length;
  return joinWords(rest > 0 ? [...named, `${rest} more`] : named);
}

/** What there is to say of a tool besides its name and tier. */
export function toolNotes(tool: ProvisionedTool): string[] {
  const { toolName, mcpServer, priority, domain, except, narrowedFrom } = tool;
  const notes = [
    toolName !== tool.tool && toolName,
    mcpServer && `MCP server ${quote(mcpServer)}`,
    priority !== undefined && `priority ${priority}`,
    domain && `for ${domain}`,
    narrowedFrom && `narrowed from ${quote(narrowedFrom)}`,
    except.length > 0 && `except ${nameSome(except)}`,
  ];
  return notes.flatMap((note) => note || []);
}

export function refusalOf({ tool, tier, reason }: RefusedTool): string {
  const limit = reason === 'denied' ? 'denies it' : 'does not allow it';
  return `${quote(tool)} is bound as ${tier}, but the role ${limit}, so it is not provisioned.`;
}

export interface Gap {
  label: string;
  names: string[];
}

/** All that stands between an agent and an exact fit, the gravest first. */
export function gapsOf({ lacks, withhold, restrict }: Candidate): Gap[] {
  const gaps = [
    { label: 'Lacks capabilities', names: lacks.capabilities },
    { label: 'Lacks tools', names: lacks.necessary },
    { label: 'Lacks optional', names: lacks.optional },
    { label: 'Withhold', names: withhold },
    { label: 'Restrict', names: restrict },
  ];
  return gaps.filter(({ names }) => names.length > 0);
}
