import { basename, resolve } from 'node:path';
import { count } from '@/lib/core/document/wording';
import { isRoleDocument } from '@/lib/core/language/role-document';
import { configurationsIn } from '@/lib/core/workspace/configuration';
import { encodeLink, isLocalOnly, LONG_LINK, LONGEST_LINK } from '@/lib/links/link';
import { linkAt, parseShareUrl } from '@/lib/links/share-url';
import { revoke, shorten, shortIdOf } from '@/lib/links/short-link';
import { CommandError, EXIT, type ExitCode } from './exit';
import { loadWorkspace, type LoadedWorkspace } from './load-workspace';
import { printJson, printLines } from './output';
import { overApi } from './remote';
import { sharedFiles, type SharingOptions } from './shared-files';

const USUAL_SERVER = 'http://127.0.0.1:3000';

export interface ShareOptions extends SharingOptions {
  server?: string;
  shareUrl?: string;
  short?: boolean;
  /** In seconds. */
  expires?: number;
  revoke?: string;
  format: 'text' | 'json';
}

/** A server that is named wins over the configuration, as it did before there was one. */
function shareUrlOf({ analysis }: LoadedWorkspace, { shareUrl, server }: ShareOptions): string {
  const configured = configurationsIn(analysis)[0]?.configuration.shareUrl;
  return (
    shareUrl ??
    server ??
    (configured === undefined ? USUAL_SERVER : parseShareUrl(configured, '`shareUrl`'))
  );
}

async function revokeLink([address = '']: string[], revokeToken: string): Promise<ExitCode> {
  const id = shortIdOf(address);
  if (id === undefined || !URL.canParse(address))
    throw new CommandError('With --revoke, give the short link itself.', EXIT.wrongCall);
  await overApi(() => revoke(new URL(address).origin, { id, revokeToken }));
  printLines(['The link is revoked.'], process.stderr);
  return EXIT.done;
}

export async function share(paths: string[], options: ShareOptions): Promise<ExitCode> {
  if (options.revoke !== undefined) return revokeLink(paths, options.revoke);
  const { server = USUAL_SERVER, expires } = options;
  const loaded = loadWorkspace(paths);
  // Programs rely on a role arriving as it is, so there a secret gets a warning only.
  const isRole = (file: string): boolean => loaded.analysis.documentsOf(file).every(isRoleDocument);
  const { files, notes: leftOut } = sharedFiles(loaded, options, isRole);
  const name = basename(resolve(paths[0] ?? '.'));
  const fragment = await overApi(() => Promise.resolve(encodeLink({ name, files })));
  const isShort = options.short === true || expires !== undefined;
  const stored = isShort ? await overApi(() => shorten(server, fragment, expires)) : undefined;
  const link = stored ? server + stored.path : linkAt(shareUrlOf(loaded, options), fragment);
  if (link.length > LONGEST_LINK)
    throw new CommandError(
      'This link is too long for a browser. Use --short, or `rolesmith report`.',
      EXIT.fault,
    );

  const { revokeToken, expiresAt } = stored ?? {};
  if (options.format === 'json') printJson({ link, revokeToken, expiresAt });
  else printLines([link]);
  const notes = [
    ...leftOut,
    link.length > LONG_LINK &&
      `warning: The link has ${count(link.length, 'character')}, and chat tools may cut it. Try --short.`,
    isLocalOnly(link) &&
      'note: The address is this computer’s own. Name another with --server or --share-url, or send the page that `rolesmith report` prints.',
    revokeToken && `To revoke it: rolesmith share LINK --revoke=${revokeToken}`,
  ];
  printLines(
    notes.filter((note) => typeof note === 'string'),
    process.stderr,
  );
  return EXIT.done;
}
