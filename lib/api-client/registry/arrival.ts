import { UniqueNames } from '@/lib/core/document/file-path';
import { sameValue } from '@/lib/core/document/value';
import { quote } from '@/lib/core/document/wording';
import { Analysis } from '@/lib/core/language/analysis';
import type { Bundle, PublishedRole } from './answers';
import { claimFile, releaseText } from './releases';
import { isNeed } from './upload';

export interface Arrival {
  roles: PublishedRole[];
  notes: string[];
}

/** The roles of a bundle that a workspace lacks, and where its own stand in for pinned ones. */
export function arrivalOf(workspace: Analysis, bundle: Bundle): Arrival {
  const paths = new UniqueNames();
  const files = new Map(bundle.roles.map((role) => [claimFile(paths, role), role.text]));
  const pulled = new Analysis(files);
  const wanted = pulled.named(bundle.name);
  if (!wanted || workspace.named(bundle.name))
    throw new Error(`Another role here is called ${quote(bundle.name)}. Rename it first.`);

  const lacking = pulled.reachable(
    [wanted],
    (link) => isNeed(link) && !workspace.named(link.target),
  );
  const names = new Set(lacking.map(({ name }) => name));
  const differing = bundle.pins.filter(({ name }) => {
    const own = workspace.named(name);
    return own && !sameValue(own.parsed.value, pulled.named(name)?.parsed.value);
  });
  const notes = differing.map(
    (pin) =>
      `It was published over ${quote(releaseText(pin))}. Yours differs and is kept, so it may allow more here.`,
  );
  return {
    roles: bundle.roles.filter(({ name }) => names.has(name) && !workspace.named(name)),
    notes: [...notes, ...bundle.notes],
  };
}
