import { RUNNABLE_CLIENTS, type RunnableClient } from '@/lib/core/clients/formats';
import { count, joinWords, quote } from '@/lib/core/document/wording';
import type { RunAs } from '@/lib/core/formats/client-run';
import { isAgent, ownNameOf, type RoleDocument } from '@/lib/core/language/role-document';
import { matchesStars } from '@/lib/core/permissions/pattern';
import { looksAt } from '@/lib/core/try/start';
import type { Verification } from '@/lib/core/try/verification';
import { verifyAgents } from '@/lib/verify/verify';
import { CLIENT_RUNNER } from './app-folder';
import { CommandError, EXIT, type ExitCode } from './exit';
import { errorLine } from './load-errors';
import { loadWorkspace, type LoadedWorkspace } from './load-workspace';
import { printJson, printLines } from './output';
import { verificationJson, verificationLines } from './verify-output';

export interface VerifyCommandOptions {
  client?: string;
  agent: string[];
  as?: RunAs;
  timeout: number;
  format: 'text' | 'json';
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A client gets the agents that it looks at, and the manifests as an export would write them. */
function agentsByClient(
  { analysis, documents }: LoadedWorkspace,
  { client: chosen, agent: patterns }: VerifyCommandOptions,
): Map<RunnableClient, RoleDocument[]> {
  const matches = (agent: RoleDocument): boolean =>
    patterns.length === 0 ||
    patterns.some((pattern) =>
      [agent.name, ownNameOf(agent)].some((name) => matchesStars(pattern, name)),
    );
  const agents = documents.filter((document) => isAgent(document) && matches(document));
  const byClient = RUNNABLE_CLIENTS.filter(({ id }) => id === (chosen ?? id))
    .map((client): [RunnableClient, RoleDocument[]] => [
      client,
      agents.filter((agent) => !agent.native || looksAt(analysis, agent, client.id)),
    ])
    .filter(([, own]) => own.length > 0);
  if (byClient.length > 0) return new Map(byClient);

  const called = patterns.length > 0 ? ` called ${joinWords(patterns.map(quote), 'or')}` : '';
  const labels = RUNNABLE_CLIENTS.filter(({ id }) => id === (chosen ?? id)).map(
    ({ label }) => label,
  );
  throw new CommandError(
    `There is no agent${called} here for ${joinWords(labels, 'or')}.`,
    EXIT.wrongCall,
  );
}

/** A terminal gets one line that changes, and a log one for each client. */
function showProgress({ label }: RunnableClient, done: number, total: number): void {
  const { stderr } = process;
  if (stderr.isTTY)
    stderr.write(`\r\x1b[K${done < total ? `${label}: ${done} of ${total} agents` : ''}`);
  else if (done === 0) printLines([`Running ${count(total, 'agent')} in ${label}…`], stderr);
}

function exitCodeOf({ outcomes, clients }: Verification): ExitCode {
  if (clients.every(({ status }) => status === 'missing')) return EXIT.wrongCall;
  const isFaulty =
    clients.some(({ status }) => status === 'failed') ||
    outcomes.some(({ differences }) => differences.length > 0);
  return isFaulty ? EXIT.fault : EXIT.done;
}

export async function verify(path: string, options: VerifyCommandOptions): Promise<ExitCode> {
  const loaded = loadWorkspace([path], { withProjects: true });
  printLines(loaded.unreadable.map(errorLine), process.stderr);
  const { analysis, gathering } = loaded;
  const documents = loaded.documents.filter(({ file }) => !gathering.context.has(file));
  const agents = agentsByClient({ ...loaded, documents }, options);

  const cancelled = new AbortController();
  for (const name of SIGNALS) process.once(name, () => cancelled.abort(name));
  try {
    const verification = await verifyAgents(analysis, agents, {
      runner: CLIENT_RUNNER,
      signal: cancelled.signal,
      as: options.as,
      timeoutSeconds: options.timeout,
      onProgress: showProgress,
    });
    printLines(
      verification.clients.flatMap(({ message }) => message ?? []),
      process.stderr,
    );
    if (options.format === 'json') printJson(verificationJson(verification));
    else printLines(verificationLines(verification));
    return exitCodeOf(verification);
  } catch (error) {
    if (!cancelled.signal.aborted) throw error;
    printLines(['', 'Cancelled. The client is stopped, and the copy removed.'], process.stderr);
    return EXIT.cancelled;
  }
}
