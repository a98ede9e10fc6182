import type { OssaRole } from '@/schemas/generated/ossa-role';
import { stemOf } from '../document/file-path';
import { valueAt, type Value, type ValueMap } from '../document/value';
import { quote } from '../document/wording';
import { covers, narrowTo, type ToolLimits } from '../tools/algebra';
import { COMMON_TOOLS } from '../tools/tool-name';
import type { Source } from '../document/source';

type Spec = OssaRole['spec'];
export type Hooks = NonNullable<Spec['hooks']>;
export type Server = NonNullable<
  NonNullable<NonNullable<Spec['protocols']>['mcp']>['servers']
>[number];
export type RoleType = 'agent' | 'rule' | 'always-rule';

/** A role as an importer understands it, before it has a valid name and a manifest. */
export interface Draft {
  /** As written, which may be no valid role name. */
  name: string;
  /** What the client calls it, where that holds a folder or a plugin's name too. */
  fullName?: string;
  /** The fields that the client reads, where some are written in another of its files. */
  merged?: ValueMap;
  /** The client knows it, and does not offer it. */
  isDisabled?: boolean;
  /** Only a person can call it, and the model cannot. */
  isManual?: boolean;
  type: RoleType;
  description?: string;
  persona?: string;
  preamble?: string;
  tools: ToolLimits;
  skills?: string[];
  hooks?: Hooks;
  servers?: Server[];
  filePatterns?: string[];
  /** Everything that OSSA has no field for, under the tool's own keys. */
  extension: ValueMap;
  /** What the user should know about how the file was read. */
  notes: string[];
  /** The notes that tell of a limit which the client may not see. */
  doubts?: string[];
}

/** Notes that a limit was read from something that the client may reject or ignore. */
export function noteDoubt(draft: Draft, note: string): void {
  draft.notes.push(note);
  (draft.doubts ??= []).push(note);
}

/** A file's fields. What an importer does not take stays, and so cannot be lost. */
export class Fields {
  readonly rest: ValueMap;

  constructor(fields: ValueMap) {
    this.rest = { ...fields };
  }

  take(key: string): Value | undefined {
    const value = valueAt(this.rest, [key]);
    Reflect.deleteProperty(this.rest, key);
    return value;
  }

  /** A value that is not text stays where it is. */
  takeText(key: string): string | undefined {
    const value = valueAt(this.rest, [key]);
    if (typeof value === 'object' && value !== null) return undefined;
    this.take(key);
    return value === undefined || value === null || value === '' ? undefined : String(value);
  }
}

/** What all formats with a Markdown body have in common. Takes the name and the description. */
export function markdownDraft(source: Source, fields: Fields, type: RoleType): Draft {
  const text = source.body || undefined;
  return {
    name: fields.takeText('name') ?? stemOf(source.path),
    type,
    description: fields.takeText('description'),
    ...(type === 'agent' ? { persona: text } : { preamble: text }),
    tools: {},
    extension: fields.rest,
    notes: [],
  };
}

/** People write `true` in many ways, and a flag that restricts should hold in all of them. */
export function isOn(value: Value | undefined): boolean {
  return (
    value === true ||
    value === 1 ||
    (typeof value === 'string' && /^(true|yes|on)$/i.test(value.trim()))
  );
}

export const READ_ONLY_DENIALS: readonly string[] = ['Edit', 'Write', 'NotebookEdit', 'Bash'];

/** A read-only sandbox has a shell that cannot write. OSSA has no such shell, so it gets none. */
export function makeReadOnly(draft: Draft, setting: string): void {
  draft.tools = {
    ...draft.tools,
    denied: [...(draft.tools.denied ?? []), ...READ_ONLY_DENIALS],
  };
  draft.notes.push(
    `${setting} denies the editing tools, and Bash too: elsewhere a shell could write. Remove Bash from \`denied\` if that is acceptable.`,
  );
}

/**
 * Narrows one tool or MCP server to some of its forms. A role without an allow-list gets one of
 * the common tools and its own `servers`, since "all tools, but of this one only…" cannot be said.
 */
export function confine(draft: Draft, wide: string, forms: string[], servers: string[] = []): void {
  if (!draft.tools.allowed) {
    draft.notes.push(
      `It limits ${quote(wide)} and nothing else, which takes a list of all allowed tools. The common ones were listed.`,
    );
  }
  const allowed = draft.tools.allowed ?? [
    ...COMMON_TOOLS,
    ...servers.map((name) => `mcp__${name}__*`),
  ];
  draft.tools.allowed = allowed.flatMap((tool) =>
    covers(wide, tool) ? narrowTo(tool, forms) : tool,
  );
}
