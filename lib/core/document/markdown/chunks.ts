/** A top-level key with the lines that belong to it. */
export interface Chunk {
  key: string;
  /** What follows the colon. */
  rest: string;
  lines: string[];
  /** From 0, in the header. */
  line: number;
}

/** Keys that decide what an agent may do. One of these is never swallowed as prose. */
export const RESTRICTING_KEYS: ReadonlySet<string> = new Set([
  'tools',
  'disallowedTools',
  'permission',
  'readonly',
  'groups',
  'agents',
]);

// prettier-ignore
const COMMON_KEYS: ReadonlySet<string> = new Set([
  ...RESTRICTING_KEYS, 'name', 'description', 'model', 'color', 'skills', 'hooks', 'memory', 'maxTurns',
  'permissionMode', 'mcpServers', 'allowedTools', 'allowed-tools', 'effort', 'globs', 'alwaysApply', 'paths',
  'applyTo', 'mode', 'temperature', 'kind', 'max_turns', 'handoffs', 'mcp-servers', 'argument-hint',
]);

const SPEAKERS = /^(user|assistant|context|commentary|examples?|agent|human|note)$/i;
const KEY_LINE = /^(?:"([^"]+)"|'([^']+)'|([\p{L}_$][\p{L}\d_$.-]*))[ \t]*[:：](.*)$/su;

export function startsKnownField(line: string): boolean {
  return COMMON_KEYS.has(KEY_LINE.exec(line)?.[3] ?? '');
}

/** For each line, whether it stands between an `<example>` and its closing tag. */
export function insideExamples(lines: string[]): boolean[] {
  const lastClose = lines.findLastIndex((line) => line.includes('</example>'));
  if (lastClose < 0) return lines.map(() => false);
  let open = false;
  return lines.map((line, index) => {
    const inside = open && index <= lastClose;
    const [opening, closing] = [line.lastIndexOf('<example>'), line.lastIndexOf('</example>')];
    if (opening !== closing) open = opening > closing;
    return inside;
  });
}

function startsField(key: string, rest: string, current: Chunk | undefined): boolean {
  if (COMMON_KEYS.has(key)) return true;
  if (!/^(\s|$)/.test(rest)) return false;
  // In a description, `user: hello` and `Warning: slow` are prose.
  return current?.key !== 'description' || !(SPEAKERS.test(key) || /^\p{Lu}(?!.*ools$)/u.test(key));
}

/**
 * A restriction up to where prose seems to run on below it, as in `tools: Read` and then
 * `Avoid Edit, Bash`. Undefined if none does, or if the list is plainly still open there.
 */
export function withoutRunOn(chunk: Chunk): Chunk | undefined {
  if (!RESTRICTING_KEYS.has(chunk.key)) return undefined;
  const end = chunk.lines.findIndex((line) => /^[^\s#-]/.test(line));
  if (end < 0) return undefined;
  const lines = chunk.lines.slice(0, end);
  const above = [chunk.rest, ...lines].join('\n').trim();
  const closesLater = /^[[{][^\]}]*$/.test(above) && /[\]}]$/.test(chunk.lines.join('').trim());
  const isOpen = /^[|>]?[+-]?$|,$/.test(above) || closesLater;
  return isOpen ? undefined : { ...chunk, lines };
}

export interface Chunked {
  chunks: Chunk[];
  /** Restrictions written inside an example, which may or may not be meant. */
  doubtful: Chunk[];
  /** Lines before the first key. */
  strays: string[];
}

/** Cuts a header that is not valid YAML into its fields, so that each can be read by itself. */
export function chunksOf(header: string): Chunked {
  const written = header.replace(/\n$/, '').split('\n');
  const margin = /^[ \t]*/.exec(written.find((line) => !/^\s*(#|$)/.test(line)) ?? '')?.[0] ?? '';
  const lines = written.map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line));
  const inExample = insideExamples(lines);
  const result: Chunked = { chunks: [], doubtful: [], strays: [] };
  let openDoubt: Chunk | undefined;

  lines.forEach((text, line) => {
    const current = result.chunks.at(-1);
    // A restriction that is indented by mistake must not become part of the value above it.
    const nudged =
      /^\s+(tools|disallowedTools):/.test(text) &&
      !/^\s*([|>{][+-]?\s*)?$/.test(current?.rest ?? '');
    const match = KEY_LINE.exec(nudged ? text.trimStart() : text);
    const key = match?.[1] ?? match?.[2] ?? match?.[3];
    const chunk = key === undefined ? undefined : { key, rest: match?.[4] ?? '', lines: [], line };

    if (chunk && !inExample[line] && startsField(chunk.key, chunk.rest, current)) {
      result.chunks.push(chunk);
      openDoubt = undefined;
      return;
    }
    if (chunk && RESTRICTING_KEYS.has(chunk.key)) {
      result.doubtful.push(chunk);
      openDoubt = chunk;
    } else if (/^(\s|- |$)/.test(text)) {
      // Without the list below it, a doubtful denial would deny nothing.
      openDoubt?.lines.push(text);
    } else {
      openDoubt = undefined;
    }
    (current?.lines ?? result.strays).push(text);
  });
  return result;
}
