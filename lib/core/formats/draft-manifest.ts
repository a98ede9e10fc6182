import { isEmptyCollection, type Value, type ValueMap } from '../document/value';
import type { Draft } from './draft';

type Sparse = Record<string, unknown>;

/** Leaves out what is absent or empty. */
export function compact(map: Sparse): ValueMap {
  const filled = Object.entries(map).filter(
    ([, value]) => value !== undefined && !isEmptyCollection(value),
  );
  return Object.fromEntries(filled) as ValueMap;
}

export function draftManifest(draft: Draft, extension: string, name: string): Value {
  const { allowed, denied } = draft.tools;
  // An empty `allowed` is the one empty value that says something.
  const tools = {
    ...(allowed && { allowed }),
    ...compact({ denied: [...new Set(denied)], skills: draft.skills }),
  };
  const spec = compact({
    tools,
    hooks: draft.hooks,
    protocols: compact({ mcp: compact({ servers: draft.servers }) }),
    activation: compact({ file_patterns: draft.filePatterns }),
    // Long text goes last, so that the settings are seen without scrolling.
    role: draft.persona,
    instructions: compact({ preamble: draft.preamble }),
  });
  const extensions = compact({
    rolesmith: compact({ type: draft.type === 'agent' ? undefined : draft.type }),
    [extension]: { ...(draft.name !== name && { name: draft.name }), ...draft.extension },
  });
  const metadata = compact({ name, description: draft.description });
  return { apiVersion: 'ossa/v0.5', kind: 'Role', metadata, spec, ...compact({ extensions }) };
}
