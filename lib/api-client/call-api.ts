import * as z from 'zod/mini';

/** The server refused, or could not be reached. The message is for the user. */
export class ApiError extends Error {
  constructor(
    message: string,
    /** The server's `error`, or `unreachable`. */
    readonly code: string,
    /** The whole of its answer. */
    readonly body: unknown = {},
  ) {
    super(message);
  }
}

const refusalSchema = z.object({ error: z.string(), message: z.string() });

const TIMEOUT_MS = 60_000;

/** `server` is an origin. Resolves only to a successful response. */
export async function callApi(
  server: string,
  path: string,
  init: RequestInit = {},
): Promise<Response> {
  // A redirect could take a token elsewhere.
  const options = {
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...init,
  } as const;
  const response = await fetch(`${server}/api/v1${path}`, options).catch(() => {
    throw new ApiError(`The server at ${server} cannot be reached.`, 'unreachable');
  });
  if (response.ok) return response;
  const body: unknown = await response.json().catch(() => undefined);
  const refusal = refusalSchema.safeParse(body).data;
  if (refusal) throw new ApiError(refusal.message, refusal.error, body);
  throw new ApiError(
    `${server} answered with status ${response.status}, not as Rolesmith does.`,
    'unreachable',
  );
}

/** The same, for an answer in JSON of a known shape. */
export async function askApi<Answer>(
  schema: z.ZodMiniType<Answer>,
  ...call: Parameters<typeof callApi>
): Promise<Answer> {
  const response = await callApi(...call);
  const answer = schema.safeParse(await response.json().catch(() => undefined));
  if (answer.success) return answer.data;
  throw new ApiError(`${call[0]} did not answer as Rolesmith does.`, 'unreachable');
}
