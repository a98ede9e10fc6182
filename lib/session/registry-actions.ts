import type { FoundParent, Outcome, Release } from '@/lib/api-client/registry/answers';
import type { Arrival } from '@/lib/api-client/registry/arrival';
import { RegistryClient } from '@/lib/api-client/registry/client';
import {
  claimFile,
  isRegistryName,
  MOST_LOOKUPS,
  releaseText,
} from '@/lib/api-client/registry/releases';
import { uploadOf, type Upload } from '@/lib/api-client/registry/upload';
import { kindById } from '@/lib/core/clients/formats';
import { applyOperations } from '@/lib/core/document/edit/edit-document';
import { UniqueNames } from '@/lib/core/document/file-path';
import { parseFile, syntaxOf, type FileMap } from '@/lib/core/document/parse';
import { kindOf } from '@/lib/core/kinds/kinds';
import { withFingerprintRefreshed } from '@/lib/core/refactor/refresh-fingerprint';
import { keyOrderOf } from '@/lib/core/schema/schema-at';
import type { Step } from './history';
import type { Session } from './session';

export type PublishScope = 'role' | 'workspace';

/** The registry of the server that this page came from. */
export function ownRegistry(): RegistryClient {
  return new RegistryClient(location.origin);
}

export function uploadFor(session: Session, scope: PublishScope): Promise<Upload> {
  // Asking waits for the analysis of the current text.
  return session.ask(() => {
    const { roles, openId, files } = session.state;
    const wanted = scope === 'role' ? roles.filter(({ id }) => id === openId) : roles;
    const chosen = wanted.filter(({ base }) => !base);
    if (chosen.length === 0 && wanted.length > 0)
      throw new Error(
        'The registry holds manifests. Choose “Convert to OSSA” in an agent’s menu first.',
      );
    // The server would refuse this too, but the browser logs a refusal as an error.
    if (chosen.every(({ kind }) => kindById(kind)?.isRole === false))
      throw new Error('There is no role to publish. Councils, chains and rosters are not roles.');
    return Promise.resolve(uploadOf(roles, chosen, (path) => files.get(path) ?? ''));
  });
}

/** Gives roles the versions that the registry suggested for `judged`, as one step. */
export function setVersions(
  session: Session,
  judged: FileMap,
  outcomes: readonly Outcome[],
): Step | undefined {
  if (session.state.files !== judged) return undefined;
  const changes = new Map<string, string>();
  for (const { file, document, suggestedVersion: value } of outcomes) {
    const [text, syntax] = [changes.get(file) ?? judged.get(file) ?? '', syntaxOf(file)];
    const kind = kindOf(parseFile(text, syntax)[document]?.value);
    if (!kind || value === undefined) continue;
    const target = { text, syntax, document, keyOrder: keyOrderOf(kind.schema) };
    const raised = applyOperations(target, [{ type: 'set', path: kind.versionPath, value }]);
    changes.set(file, withFingerprintRefreshed(raised, syntax, document));
  }
  return session.change({ label: 'new version', files: changes });
}

export async function findParents(names: readonly string[]): Promise<FoundParent[]> {
  const asked = names.filter(isRegistryName).slice(0, MOST_LOOKUPS);
  // The browser would log a request that fails.
  return asked.length === 0 || !navigator.onLine ? [] : ownRegistry().findParents(asked);
}

/** Adds a role and what it needs, beside what is there: no role of the workspace is replaced. */
export async function addFromRegistry(
  session: Session,
  release: Release,
  folder: string,
): Promise<Pick<Arrival, 'notes'> & { step?: Step; added: string[] }> {
  const bundle = await ownRegistry().bundle(release);
  const { roles, notes } = await session.ask((engine) => engine.arrivalOf(bundle));
  const paths = new UniqueNames(session.state.files.keys());
  const files = roles.map((role) => [claimFile(paths, role, folder), role.text] as const);
  const step = session.change({ label: `add ${release.name}`, files });
  return { step, added: roles.map(releaseText), notes };
}
