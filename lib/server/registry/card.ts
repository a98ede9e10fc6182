import { textsAt } from '@/lib/core/document/value';
import { KINDS, mplpFieldsOf } from '@/lib/core/kinds/kinds';
import type { RoleUse } from '@/lib/core/language/role-use';
import { summarise } from '@/lib/core/language/summary';
import { capabilitiesOf, type Capability } from '@/lib/core/review/assignment/capabilities';
import type { ToolLimits } from '@/lib/core/tools/algebra';
import type { PublishedRole } from '@/lib/api-client/registry/answers';
import type { Resolved } from './resolver';

/** What a list shows of a version. Its capabilities and limits are the effective ones. */
export interface Card extends Pick<PublishedRole, 'name' | 'version' | 'kind'> {
  description?: string;
  use: RoleUse;
  /** Each is `key=value`, or a sprite's tag. */
  labels: string[];
  capabilities: Capability[];
  limits: ToolLimits;
}

export function cardOf({ name, version, kind }: PublishedRole, resolved: Resolved): Card {
  const { analysis, document } = resolved;
  const { description, use, labels, limits = {} } = summarise(analysis, document);
  const manifest = analysis.effective(document)?.manifest;
  const { tagsPath } = KINDS[kind];
  const tags = tagsPath ? textsAt(manifest, tagsPath) : [];
  return {
    name,
    version,
    kind,
    description,
    use,
    labels: [...labels.map(([key, value]) => `${key}=${value}`), ...tags],
    capabilities: capabilitiesOf(mplpFieldsOf(KINDS[kind], manifest)),
    limits,
  };
}
