import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { createMcpServer, type ServedRoles } from '@/lib/mcp/server';
import { statOfPath } from './disk';
import { EXIT, type ExitCode } from './exit';
import { loadWorkspace } from './load-workspace';
import { isWithin, realPath } from './project-folder';

/** The files are read at each call, since the agent that asks is also editing them. */
function load(served: readonly string[], path?: string): ServedRoles {
  if (path !== undefined && !served.some((root) => isWithin(realPath(root), realPath(path))))
    throw new Error(`${path} is outside what this server was started with: ${served.join(', ')}.`);
  return loadWorkspace(path === undefined ? served : [path]);
}

export function serveMcp(paths: string[]): ExitCode {
  // A wrong path fails now, rather than at the first call.
  paths.forEach(statOfPath);
  serveStdio(() => createMcpServer((path) => load(paths, path)));
  return EXIT.done;
}
