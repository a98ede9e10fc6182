import { byteLength } from '@/lib/core/document/limits';
import type { ExportOptions } from '@/lib/core/export/run-export';
import type { TargetOptions, TargetResult } from '@/lib/core/export/run-target-export';
import type { ValidationReport } from '@/lib/core/language/validation-report';
import type { RemoteEngine } from '@/lib/engine/engine';
import type { ActionResult, ValidatedExport } from '@/lib/server/action-result';
import type { Session } from './session';

export interface ServerActions {
  validateWorkspace: (input: unknown) => Promise<ActionResult<ValidationReport>>;
  exportWorkspace: (input: unknown) => Promise<ActionResult<ValidatedExport>>;
  exportTargets: (input: unknown) => Promise<ActionResult<TargetResult>>;
}

export interface CheckedExport<Result> {
  result: Result;
  /** Why the browser did the work, if it did. */
  fallback?: 'too-large' | 'unreachable' | 'no-server';
}

// An action takes 1 MiB, and fails without saying why beyond that. The rest is for its envelope.
const LARGEST_REQUEST = 900_000;
const TIMEOUT_MS = 5000;

function fitsAction(input: { files: [string, string][] }): boolean {
  const characters = input.files.reduce((sum, [, text]) => sum + text.length, 0);
  return characters <= LARGEST_REQUEST && byteLength(JSON.stringify(input)) <= LARGEST_REQUEST;
}

/** Nothing if the server does not answer. */
function call<Result>(
  action: Promise<ActionResult<Result>>,
): Promise<ActionResult<Result> | undefined> {
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, TIMEOUT_MS));
  return Promise.race([action.catch(() => undefined), timeout]);
}

interface Job<Result> {
  options: object;
  onServer: (actions: ServerActions, input: unknown) => Promise<ActionResult<Result>>;
  inBrowser: (engine: RemoteEngine) => Promise<Result>;
}

/** Validates and exports on the server, or with the same core in the browser if it must. */
async function run<Result>(
  session: Session,
  actions: ServerActions | undefined,
  job: Job<Result>,
): Promise<CheckedExport<Result>> {
  const inBrowser = (fallback: CheckedExport<Result>['fallback']): Promise<CheckedExport<Result>> =>
    session.ask(async (engine) => ({ result: await job.inBrowser(engine), fallback }));
  if (!actions) return inBrowser('no-server');
  const { files, lenient } = session.state;
  const input = { files: [...files], lenient, options: job.options };
  if (!fitsAction(input)) return inBrowser('too-large');

  const built = await call(job.onServer(actions, input));
  if (built?.ok) return { result: built.result };
  const isTooLarge = built?.code === 'too-much-work';
  return inBrowser(isTooLarge ? 'too-large' : 'unreachable');
}

export function checkAndExport(
  session: Session,
  actions: ServerActions | undefined,
  options: ExportOptions,
): Promise<CheckedExport<ValidatedExport>> {
  return run(session, actions, {
    options,
    onServer: (server, input) => server.exportWorkspace(input),
    inBrowser: async (engine) => ({
      ...(await engine.export(options)),
      validation: await engine.validate(),
    }),
  });
}

export function checkAndExportTargets(
  session: Session,
  actions: ServerActions | undefined,
  options: TargetOptions,
): Promise<CheckedExport<TargetResult>> {
  return run(session, actions, {
    options,
    onServer: (server, input) => server.exportTargets(input),
    inBrowser: (engine) => engine.exportTargets(options),
  });
}
