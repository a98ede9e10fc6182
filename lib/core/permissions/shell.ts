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
  /** It has more than words, chains and pipes, so what it runs is known only when it runs. */
  isDynamic: boolean;
}

const PLAIN_NODES =
  /^(Script|Statement|AndOr|Pipeline|Command|Word|Literal|Glob|Assignment|Redirect|FileDescriptor|(Single|Double)Quoted)$/;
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
    };
  }

  const script = parse(line);
  const found: CommandLine = {
    commands: [],
    outputs: [],
    isDynamic: Boolean(script.errors?.length),
  };
  // The parser builds inner nodes on demand, and serialising is its way to reach them all.
  JSON.stringify(script, (_key, node: { type?: string } | null | undefined) => {
    if (node?.type === 'Command') found.commands.push(simpleCommand(node as Command, line));
    if (node?.type === 'Redirect') found.outputs.push(...outputOf(node as Redirect));
    if (node?.type !== undefined && !PLAIN_NODES.test(node.type)) found.isDynamic = true;
    return node;
  });
  return found;
}
