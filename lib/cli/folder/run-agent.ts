import { FolderFiles } from '@/lib/backends/folder/disk/folder-files';
import type { RequestOf } from '@/lib/backends/folder/protocol';
import { errorMessage } from '@/lib/core/document/wording';
import { Analysis } from '@/lib/core/language/analysis';
import { agentAndClient } from '@/lib/core/try/try-agent';
import type { Verification } from '@/lib/core/try/verification';
import { verifyAgents } from '@/lib/verify/verify';
import { CLIENT_RUNNER } from '../app-folder';
import { Refusal } from '@/lib/server/refusal';
import { NodeDisk } from './node-disk';

/** Runs one agent in a real client, as `verify` does. It ends if the page leaves. */
export function runAgent(
  workspace: FolderFiles<NodeDisk>,
  request: RequestOf<'run'>,
  closed: AbortSignal,
): Promise<Verification> {
  workspace.scan();
  const analysis = new Analysis(workspace.files, { surveys: new Map([['', workspace.survey]]) });
  try {
    const [agent, client] = agentAndClient(analysis, request);
    const options = { runner: CLIENT_RUNNER, signal: closed, as: request.as };
    return verifyAgents(analysis, new Map([[client, [agent]]]), options);
  } catch (error) {
    throw new Refusal(400, 'malformed-request', errorMessage(error));
  }
}
