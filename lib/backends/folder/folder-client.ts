import { FOLDER_API, SECRET_HEADER, type Answers, type Call, type RequestOf } from './protocol';

/** Longer than the server holds a `wait`. */
const TIMEOUT_MS = 30_000;
/** Longer than the server waits for the starts of a client. */
const RUN_TIMEOUT_MS = 240_000;

export type FolderClient = <Name extends Call>(
  call: Name,
  input: RequestOf<Name>,
  options?: Pick<RequestInit, 'signal' | 'keepalive'>,
) => Promise<Answers[Name]>;

async function explainRefusal(response: Response): Promise<string> {
  const body = (await response.json().catch(() => undefined)) as { message?: unknown } | undefined;
  if (typeof body?.message === 'string') return body.message;
  return response.status === 404
    ? 'This server has no folder open. Start it as `rolesmith serve DIR`.'
    : `The server answered with status ${response.status}.`;
}

/** Calls the server. A call that fails throws an error that is worded for the user. */
export function folderClient(secret: string, origin: string = ''): FolderClient {
  return async (call, input, options) => {
    const timeout = AbortSignal.timeout(call === 'run' ? RUN_TIMEOUT_MS : TIMEOUT_MS);
    const response = await fetch(origin + FOLDER_API + call, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', [SECRET_HEADER]: encodeURIComponent(secret) },
      body: JSON.stringify(input),
      keepalive: options?.keepalive,
      signal: options?.signal ? AbortSignal.any([options.signal, timeout]) : timeout,
    }).catch(() => {
      throw new Error(
        'The server does not answer. If it has stopped, run `rolesmith serve` again and open the address that it prints in this tab.',
      );
    });
    if (!response.ok) throw new Error(await explainRefusal(response));
    return (await response.json()) as Answers[typeof call];
  };
}
