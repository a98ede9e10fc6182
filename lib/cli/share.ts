import { basename, resolve } from 'node:path';
import { safeName, safePath, UniqueNames } from '@/lib/core/document/file-path';
import { findSecrets } from '@/lib/core/document/secrets';
import { count } from '@/lib/core/document/wording';
import type { Analysis } from '@/lib/core/language/analysis';
import { commonFolder } from '@/lib/core/workspace/gathering';
import { clientFilesOf } from '@/lib/share/collect';
import { encodeLink, isLocalOnly, LONG_LINK, LONGEST_LINK } from '@/lib/share/link';
import { revoke, shorten, shortIdOf } from '@/lib/share/short-link';
import { CommandError, EXIT, type ExitCode } from './exit';
import { loadWorkspace } from './load-workspace';
import { printJson, printLines } from './output';
import { overApi } from './remote';

export interface ShareOptions {
  server: string;
  short?: boolean;
  /** In seconds. */
  expires?: number;
  revoke?: string;
  format: 'text' | 'json';
}

/** Without the folders above the roles, which would tell the reader about this machine. */
function filesOf(analysis: Analysis): [string, string][] {
  const documents = analysis.roles();
  const natives = documents.filter(({ native }) => native);
  const roots = new Set(natives.map(({ native }) => native?.root));
  const manifests = [...new Set(documents.flatMap(({ native, file }) => (native ? [] : file)))];
  const top = commonFolder(manifests.filter((file) => file.includes('/')));
  const paths = new UniqueNames();

  const own = clientFilesOf(analysis, natives).map(([file, text]): [string, string] => {
    const { root, path } = analysis.placeOf(file);
    const prefix =
      roots.size > 1 ? `${safeName(basename(root))}-${[...roots].indexOf(root) + 1}/` : '';
    return [paths.claimPath(prefix + path), text];
  });
  const rest = manifests.map((file): [string, string] => [
    paths.claimPath(safePath(file.startsWith(top) ? file.slice(top.length) : file)),
    analysis.text(file),
  ]);
  return [...rest, ...own];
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
  const { server, expires } = options;
  const {
    analysis,
    unreadable: [failure],
  } = loadWorkspace(paths);
  const files = filesOf(analysis);
  if (failure) throw new CommandError(`${failure.file}: ${failure.message}`, EXIT.fault);
  if (files.length === 0) throw new CommandError('No role was found here.', EXIT.fault);

  const name = basename(resolve(paths[0] ?? '.'));
  const fragment = await overApi(() => Promise.resolve(encodeLink({ name, files })));
  const isShort = options.short === true || expires !== undefined;
  const stored = isShort ? await overApi(() => shorten(server, fragment, expires)) : undefined;
  const link = server + (stored?.path ?? `/share#${fragment}`);
  if (link.length > LONGEST_LINK)
    throw new CommandError('This link is too long for a browser. Use --short.', EXIT.fault);

  const { revokeToken, expiresAt } = stored ?? {};
  if (options.format === 'json') printJson({ link, revokeToken, expiresAt });
  else printLines([link]);
  const secrets = files.flatMap(([path, text]) => findSecrets(path, text));
  const notes = [
    ...secrets.map(
      ({ file, line, kind }) => `warning: ${file}:${line} looks like ${kind}, and is in the link.`,
    ),
    link.length > LONG_LINK &&
      `warning: The link has ${count(link.length, 'character')}, and chat tools may cut it. Try --short.`,
    isLocalOnly(server) && 'note: The address is this computer’s own. Name another with --server.',
    revokeToken && `To revoke it: rolesmith share LINK --revoke=${revokeToken}`,
  ];
  printLines(
    notes.filter((note) => typeof note === 'string'),
    process.stderr,
  );
  return EXIT.done;
}
