import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { fileProblem } from '@/lib/core/document/problem';
import { createMcpServer, type ServedRoles } from '@/lib/mcp/server';
import { FileFinder } from './disk';
import { EXIT, type ExitCode } from './exit';
import { loadAnyFormat } from './load-any-format';
import { isWithin, realPath } from './project-folder';

/** The files are read at each call, since the agent that asks is also editing them. */
function load(served: readonly string[], path?: string): ServedRoles {
  if (path !== undefined && !served.some((root) => isWithin(realPath(root), realPath(path))))
    throw new Error(`${path} is outside what this server was started with: ${served.join(', ')}.`);
  const { analysis, origins, failures } = loadAnyFormat(path === undefined ? served : [path]);
  const unreadable = failures.map(({ role, reason }) =>
    fileProblem(role, 'file/unreadable', reason),
  );
  return { analysis, origins, unreadable };
}

export function serveMcp(paths: string[]): ExitCode {
  // A wrong path fails now, rather than at the first call.
  new FileFinder().find(paths);
  serveStdio(() => createMcpServer((path) => load(paths, path)));
  return EXIT.done;
}
