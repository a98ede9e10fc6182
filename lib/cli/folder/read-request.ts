import type { IncomingMessage } from 'node:http';
import { en } from 'zod/locales';
import * as z from 'zod/mini';
import { formatBytes, LIMITS } from '@/lib/core/document/limits';
import { errorMessage } from '@/lib/core/document/wording';
import { REQUESTS, type Call, type RequestOf } from '@/lib/backends/folder/protocol';
import { ApiError } from './api-error';

// An import may save a whole workspace at once. The other calls carry names at most.
const LARGEST_SAVE = LIMITS.workspaceBytes;
const LARGEST_OTHER = 4 * LIMITS.documentBytes;

async function readJson(request: IncomingMessage, limit: number): Promise<unknown> {
  const tooLarge = new ApiError(413, `The request is over the limit of ${formatBytes(limit)}.`);
  if (Number(request.headers['content-length']) > limit) throw tooLarge;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += (chunk as Buffer).length;
    if (size > limit) throw tooLarge;
    chunks.push(chunk as Buffer);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch (error) {
    throw new ApiError(400, `The request is not JSON: ${errorMessage(error)}`);
  }
}

export async function readRequest<Name extends Call>(
  request: IncomingMessage,
  call: Name,
): Promise<RequestOf<Name>> {
  const body = await readJson(request, call === 'sync' ? LARGEST_SAVE : LARGEST_OTHER);
  const parsed = z.safeParse(REQUESTS[call], body, { error: en().localeError });
  if (parsed.success) return parsed.data as RequestOf<Name>;
  const [issue] = parsed.error.issues;
  const place = ['$', ...(issue?.path ?? [])].join('.');
  throw new ApiError(400, `The request is wrong at ${place}. ${issue?.message}.`);
}
