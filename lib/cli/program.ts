import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { quote } from '@/lib/core/document/wording';
import { TARGET_IDS } from '@/lib/core/formats/targets';
import { CATEGORIES } from '@/lib/core/review/assignment/capabilities';
import { version } from '@/package.json';
import { activate, type ActivateOptions } from './activate';
import { assemble, type AssembleOptions } from './assemble';
import { diff, type DiffOptions } from './diff';
import { CommandError, EXIT, type ExitCode } from './exit';
import { exportRoles, type ExportOptions } from './export';
import { fingerprint, type FingerprintOptions } from './fingerprint';
import { graph, type GraphOptions } from './graph';
import { importRoles, type ImportOptions } from './import';
import { match, type MatchOptions } from './match';
import { printLines } from './output';
import type { PublishOptions } from './publish';
import type { PullOptions } from './pull';
import { serverOption } from './remote';
import { resolve, type ResolveOptions } from './resolve';
import { serve, type ServeOptions } from './serve';
import type { ShareOptions } from './share';
import { validate, type ValidateOptions } from './validate';

const PATHS_HELP = 'files, or folders to search';
const ANY_FORMAT_HELP = 'files of any importable format, or folders to search';

function formatOption(...formats: [string, ...string[]]): Option {
  return new Option('--format <format>', 'how to print the result')
    .choices(formats)
    .default(formats[0]);
}

function collect(value: string, earlier: string[]): string[] {
  return [...earlier, value];
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('Give a number from 0 to 65535.');
}

const SECONDS = { s: 1, m: 60, h: 3600, d: 86_400 };

function parseLifetime(text: string): number {
  const [, amount, unit] = /^([1-9]\d{0,5})([smhd])$/.exec(text) ?? [];
  if (unit) return Number(amount) * SECONDS[unit as keyof typeof SECONDS];
  throw new InvalidArgumentError('Give a number and s, m, h or d, such as 30d.');
}

function parseTargets(text: string, earlier: string[] = []): string[] {
  const targets = text.split(',').map((target) => target.trim());
  const unknown = targets.find((target) => !TARGET_IDS.some((id) => id === target));
  if (unknown === undefined) return [...earlier, ...targets];
  throw new InvalidArgumentError(
    `There is no target ${quote(unknown)}. Choose among ${TARGET_IDS.join(', ')}.`,
  );
}

function buildProgram(finish: (code: ExitCode) => void): Command {
  const program = new Command('rolesmith')
    .description('Design, check and flatten AI-agent roles.')
    .version(version)
    .exitOverride();

  program
    .command('serve')
    .description('run the designer')
    .argument('[folder]', 'a folder to open as the workspace, with edits saved to its files')
    .addOption(
      new Option('--port <number>', 'port to listen on')
        .env('PORT')
        .argParser(parsePort)
        .default(3000),
    )
    .option('--host <host>', 'address to listen on', '127.0.0.1')
    .option('--no-open', 'do not open a browser')
    .action(async (folder: string | undefined, options: ServeOptions) =>
      finish(await serve(options, folder)),
    );

  program
    .command('validate')
    .description('check roles, their parents and their dependencies')
    .argument('<paths...>', PATHS_HELP)
    .option(
      '--lenient',
      'let IRIS documents have string capabilities, unknown fields and any tests',
    )
    .option('--fix', 'apply every fix, and save the files')
    .addOption(formatOption('text', 'json', 'sarif'))
    .action((paths: string[], options: ValidateOptions) => finish(validate(paths, options)));

  program
    .command('resolve')
    .description('print a role with everything that it inherits')
    .argument('<name>', 'the role’s name')
    .argument('<paths...>', PATHS_HELP)
    .addOption(formatOption('yaml', 'json'))
    .action((name: string, paths: string[], options: ResolveOptions) =>
      finish(resolve(name, paths, options)),
    );

  program
    .command('import')
    .description('turn other tools’ agent files into roles')
    .argument('<paths...>', 'files, zips, or folders to search')
    .requiredOption('--out <folder>', 'where to write the roles')
    .addOption(formatOption('text', 'json'))
    .action((paths: string[], options: ImportOptions) => finish(importRoles(paths, options)));

  program
    .command('export')
    .description('write roles into a project, for the coding agents that it uses')
    .argument('<paths...>', ANY_FORMAT_HELP)
    .requiredOption('--to <targets>', `one or more of ${TARGET_IDS.join(', ')}`, parseTargets)
    .requiredOption('--out <folder>', 'the project’s root')
    .option('--allow-widening', 'accept that an agent gets tools that its role does not allow')
    .option('--dry-run', 'show the changes, and write nothing')
    .option('--check', 'write nothing, and exit 1 if the files are out of date')
    .option('--force', 'overwrite what Rolesmith did not write, or what was edited since')
    .addOption(formatOption('text', 'json'))
    .action((paths: string[], options: ExportOptions) => finish(exportRoles(paths, options)));

  program
    .command('diff')
    .description('show what a change does to the effective roles')
    .argument('<old>', 'a file or folder of any importable format, before the change')
    .argument('<new>', 'the same, after it')
    .option('--fail-on-widening', 'exit 1 if any role can do more than before')
    .addOption(formatOption('text', 'json', 'markdown'))
    .action((oldPath: string, newPath: string, options: DiffOptions) =>
      finish(diff(oldPath, newPath, options)),
    );

  program
    .command('graph')
    .description('print the roles and the ties between them')
    .argument('<paths...>', ANY_FORMAT_HELP)
    .option('--mentions', 'add an edge wherever a prompt names another role')
    .addOption(formatOption('json', 'mermaid', 'dot'))
    .action((paths: string[], options: GraphOptions) => finish(graph(paths, options)));

  program
    .command('activate')
    .description('show which roles a situation switches on, and why')
    .argument('<paths...>', PATHS_HELP)
    .option('--file <path>', 'an open file, from the project’s root; repeatable', collect, [])
    .option('--command <text>', 'a slash command')
    .option('--env <name=value>', 'an environment variable; repeatable', collect, [])
    .addOption(formatOption('text', 'json'))
    .action((paths: string[], options: ActivateOptions) => finish(activate(paths, options)));

  program
    .command('match')
    .description('rank agents for each role, and list its tools, its turn and its starting context')
    .argument('<paths...>', PATHS_HELP)
    .option('--agents <file>', 'the agents, in YAML or JSON')
    .option('--capability <text>', 'only roles with such a capability')
    .addOption(
      new Option('--category <name>', 'only roles with such a category').choices(CATEGORIES),
    )
    .addOption(formatOption('text', 'json'))
    .action((paths: string[], options: MatchOptions) => finish(match(paths, options)));

  program
    .command('share')
    .description('print a link that shows roles in the designer')
    .argument('<paths...>', ANY_FORMAT_HELP)
    .addOption(serverOption().default('http://127.0.0.1:3000'))
    .option('--short', 'encrypt the roles, and store them on the server')
    .option(
      '--expires <time>',
      'a short link that lasts this long, such as 12h or 30d',
      parseLifetime,
    )
    .option('--revoke <token>', 'revoke the short link that is given instead of a path')
    .addOption(formatOption('text', 'json'))
    .action(async (paths: string[], options: ShareOptions) => {
      const { share } = await import('./share');
      finish(await share(paths, options));
    });

  program
    .command('publish')
    .description('put roles into a server’s registry; its token is read from ROLESMITH_TOKEN')
    .argument('<paths...>', PATHS_HELP)
    .addOption(serverOption().makeOptionMandatory())
    .option('--dry-run', 'show what would happen, and publish nothing')
    .addOption(formatOption('text', 'json'))
    .action(async (paths: string[], options: PublishOptions) => {
      const { publish } = await import('./publish');
      finish(await publish(paths, options));
    });

  program
    .command('pull')
    .description('write a role from a server’s registry, with its ancestors')
    .argument('<name[@version]>', 'the role; without a version, its latest')
    .addOption(serverOption().makeOptionMandatory())
    .requiredOption('--out <folder>', 'where to write the roles')
    .option('--force', 'overwrite files that differ')
    .addOption(formatOption('text', 'json'))
    .action(async (wanted: string, options: PullOptions) => {
      const { pull } = await import('./pull');
      finish(await pull(wanted, options));
    });

  program
    .command('fingerprint')
    .description('compute the fingerprints of IRIS sprites')
    .argument('<paths...>', PATHS_HELP)
    .addOption(
      new Option('--algorithm <name>', 'instead of each sprite’s own').choices([
        'blake3',
        'sha256',
      ]),
    )
    .addOption(formatOption('text', 'json'))
    .action((paths: string[], options: FingerprintOptions) => finish(fingerprint(paths, options)));

  program
    .command('assemble-role')
    .description('print a canonical role identity as JSON')
    .argument('[paths...]', 'where rosters and base roles are; without any, the built-in roster')
    .requiredOption('--role <name>', 'a name on the roster, such as Architect')
    .option('--include-traits', 'list all of the roster’s traits')
    .option('--contract <file>', 'list only the traits that this dispatch declares')
    .option('--json', 'print JSON on one line, as is done anyway')
    .option('--pretty', 'indent the JSON')
    .action((paths: string[], options: AssembleOptions) => finish(assemble(paths, options)));

  program
    .command('mcp')
    .description('serve roles to a coding agent, over standard input and output')
    .argument('[paths...]', 'files or folders of any importable format', ['.'])
    .action(async (paths: string[]) => {
      // Loaded on demand, since the SDK would slow every other command's start.
      const { serveMcp } = await import('./mcp');
      finish(serveMcp(paths));
    });

  return program;
}

export async function run(args: readonly string[]): Promise<ExitCode> {
  let exitCode: ExitCode = EXIT.done;
  try {
    await buildProgram((code) => (exitCode = code)).parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.wrongCall;
    if (!(error instanceof CommandError)) throw error;
    printLines([`error: ${error.message}`], process.stderr);
    return error.exitCode;
  }
}
