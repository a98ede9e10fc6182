import type { Path } from '../document/value';

/** An open table or array, and how far its current entry is written. */
interface Frame {
  path: Path;
  isArray: boolean;
  keys: string[];
  inValue: boolean;
}

const TOKEN =
  /"""(?:\\[^]|[^\\])*?(?:"{3,5}|$)|'''[^]*?(?:'{3,5}|$)|"(?:\\.|[^"\\\r\n])*"?|'[^'\r\n]*'?|#.*|[\w-]+|[^ \t]/g;

function frameAt(path: Path, isArray: boolean = false): Frame {
  return { path, isArray, keys: [], inValue: isArray };
}

function valuePath({ path, isArray, keys }: Frame): Path {
  return isArray ? [...path, 0] : [...path, ...keys];
}

/** Follows TOML that need not be complete, token by token. */
class TomlScanner {
  table: Frame = frameAt([]);
  readonly brackets: Frame[] = [];
  /** How many brackets opened the header that is being read. */
  private headerBrackets = 0;
  private readonly tableArrays = new Set<string>();

  get frame(): Frame {
    return this.brackets.at(-1) ?? this.table;
  }

  /** The path of a header's keys, with an index after each array of tables. */
  resolve(keys: string[]): Path {
    if (this.headerBrackets === 0) return [...this.frame.path, ...keys];
    return keys.flatMap((key, index) =>
      this.tableArrays.has(JSON.stringify(keys.slice(0, index + 1))) ? [key, 0] : [key],
    );
  }

  read(token: string): void {
    const { frame } = this;
    if (/^[\r\n]/.test(token) && frame === this.table) {
      this.table = frameAt(frame.path);
      this.headerBrackets = 0;
    } else if (token === '[' && !frame.inValue) {
      this.headerBrackets++;
    } else if (token === ']' && this.headerBrackets > 0) {
      if (this.headerBrackets > 1) this.tableArrays.add(JSON.stringify(frame.keys));
      this.table = frameAt(this.resolve(frame.keys));
      this.headerBrackets = 0;
    } else if (token === '[' || token === '{') {
      this.brackets.push(frameAt(valuePath(frame), token === '['));
    } else if (token === ']' || token === '}') {
      this.brackets.pop();
    } else if (token === ',') {
      Object.assign(frame, frameAt(frame.path, frame.isArray));
    } else if (token === '=') {
      frame.inValue = true;
    } else if (!frame.inValue && /^[\w"'-]/.test(token)) {
      frame.keys.push(token.replace(/^["']|["']$/g, ''));
    }
  }
}

/** Where TOML that ends at the cursor leaves off. Undefined in a comment or a long string. */
export function tomlPlace(
  before: string,
): { path: Path; place: 'key' | 'value'; typed: number } | undefined {
  const tokens = before.match(TOKEN) ?? [];
  if (/^(#|"""|''')/.test(tokens.at(-1) ?? '')) return undefined;
  const scanner = new TomlScanner();
  for (const token of tokens) scanner.read(token);

  const { frame } = scanner;
  const line = before.slice(before.lastIndexOf('\n') + 1);
  const word = frame.inValue ? /["']?[^\s,=[{"']*$/ : /["']?[\w-]*$/;
  const typed = word.exec(line)?.[0].length ?? 0;
  if (frame.inValue) return { path: valuePath(frame), place: 'value', typed };
  const finished = typed > 0 ? frame.keys.slice(0, -1) : frame.keys;
  return { path: scanner.resolve(finished), place: 'key', typed };
}
