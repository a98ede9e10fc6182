import { parse, type Command, type Redirect } from 'unbash';

/** One program that a command line starts. */
export interface SimpleCommand {
  /** As written, with its variables and redirections. */
  text: string;
  /** Its name and arguments, as written and without their quotes. */
  written: string[];
  words: string[];
  /** The variables that are set for it, as in `CI=1`. */
  assignments: string[];
}

export interface CommandLine {
  /** Those of chains, pipes, loops and substitutions too. */
  commands: SimpleCommand[];
  /** The files that it redirects output to. */
  outputs: string[];
  /** It has commands inside others, as in a subshell, or is not valid. `"$(…)"` is only text. */
  isDynamic: boolean;
  hasSubstitution: boolean;
  /** It has nothing but fixed words, chains and pipes. */
  isPlain: boolean;
}

interface Node {
  type?: string;
  text?: string;
  parts?: Node[];
}

const PLAIN_NODES =
  /^(Script|Statement|AndOr|Pipeline|Command|Word|Literal|(Single|Double)Quoted)$/;
const NESTING_NODES = /^(Subshell|BraceGroup|Case|Function|ProcessSubstitution)$/;
const PLAIN_LINE = /^[\w./:,@%+…-]+( [\w./:=,@%+…-]+)*$/;

function simpleCommand({ name, prefix, suffix, pos, end }: Command, line: string): SimpleCommand {
  const words = [name ?? [], suffix.filter((part) => part.type === 'Word')].flat();
  return {
    text: line.slice(pos, end),
    written: words.map(({ text }) => text),
    words: words.map(({ value }) => value),
    assignments: prefix.flatMap((part) => (part.type === 'Assignment' ? part.text : [])),
  };
}

function outputOf(redirect: Redirect): string[] {
  const isFile = /^(&?>>?|>\|)$/.test(redirect.operator) && redirect.target?.value !== '/dev/null';
  return isFile && redirect.target ? [redirect.target.value] : [];
}

/** Takes a command line apart. Nothing is run or expanded. */
export function readCommandLine(line: string): CommandLine {
  // Comparing two sets of rules asks about thousands of such lines.
  if (PLAIN_LINE.test(line)) {
    const words = line.split(' ');
    return {
      commands: [{ text: line, written: words, words, assignments: [] }],
      outputs: [],
      isDynamic: false,
      hasSubstitution: false,
      isPlain: true,
    };
  }

  const script = parse(line);
  const found: CommandLine = {
    commands: [],
    outputs: [],
    isDynamic: Boolean(script.errors?.length),
    hasSubstitution: false,
    isPlain: !script.errors?.length,
  };
  const quoted = new Set<string | undefined>();
  // The parser builds inner nodes on demand, and serialising is its way to reach them all.
  JSON.stringify(script, (_key, node: Node | null | undefined) => {
    const { type, text = '', parts = [] } = node ?? {};
    if (type === 'Command') found.commands.push(simpleCommand(node as Command, line));
    if (type === 'Redirect') found.outputs.push(...outputOf(node as Redirect));
    if (type === 'DoubleQuoted') for (const part of parts) quoted.add(part.text);
    if (type === 'CommandExpansion') {
      found.hasSubstitution = true;
      found.isDynamic ||= !text.startsWith('$(') || !quoted.has(text);
    }
    if (type !== undefined) {
      found.isDynamic ||= NESTING_NODES.test(type);
      found.isPlain &&= PLAIN_NODES.test(type);
    }
    return node;
  });
  return found;
}
