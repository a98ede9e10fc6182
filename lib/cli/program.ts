import { Command, CommanderError, Option } from 'commander';
import { DECIDING_CLIENTS, RUNNABLE_CLIENTS } from '@/lib/core/clients/formats';
import { TARGET_IDS } from '@/lib/core/clients/targets';
import { CATEGORIES } from '@/lib/core/review/assignment/capabilities';
import { USUAL_TIMEOUT_SECONDS } from '@/lib/verify/protocol';
import { version } from '@/package.json';
import { CommandError, EXIT, type ExitCode } from './exit';
import {
  ANY_FORMAT_HELP,
  collect,
  formatOption,
  parseBasePath,
  parseLifetime,
  parsePort,
  parseSteps,
  parseTargets,
  PATHS_HELP,
  shareUrlOption,
  USUAL_PORT,
  withSharingOptions,
} from './options';
import { printLines } from './output';
import { serverOption } from './remote';

type Handler = (...args: never[]) => ExitCode | Promise<ExitCode>;

function buildProgram(finish: (code: ExitCode) => void): Command {
  // A command's code is loaded when it runs, so that none slows the start of the others.
  const runs =
    (load: () => Promise<Handler>) =>
    async (...args: unknown[]): Promise<void> =>
      finish(await (await load())(...(args as never[])));
  const program = new Command('rolesmith')
    .description(
      'Edit, check and export AI agents. Alone, in a terminal, it opens this folder in the designer.',
    )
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
        .default(USUAL_PORT),
    )
    .option('--host <host>', 'address to listen on', '127.0.0.1')
    .option('--no-open', 'do not open a browser')
    .action(runs(async () => (await import('./serve')).serve));

  program
    .command('list')
    .description(
      'list the agents, skills, commands, instructions, settings, hooks, servers and plugins',
    )
    .argument('[paths...]', ANY_FORMAT_HELP, ['.'])
    .addOption(new Option('--client <id>', 'only what this client loads').choices(TARGET_IDS))
    .addOption(formatOption('text', 'json'))
    .action(runs(async () => (await import('./list')).list));

  program
    .command('edit')
    .description('change the matching agents in their own files, all or none')
    .argument('<paths...>', ANY_FORMAT_HELP)
    .requiredOption('--role <glob>', 'the agents’ names, such as "*-reviewer"; repeatable', collect)
    .option('--allow <tool>', 'give them a tool, such as Bash; repeatable', collect, [])
    .option('--deny <tool>', 'take a tool from them; repeatable', collect, [])
    .option('--set <key=value>', 'set a field, or with no value remove it; repeatable', collect, [])
    .option('--replace <old>', 'text to replace in their prompts, taken literally')
    .option('--with <new>', 'what to replace it with')
    .option('--dry-run', 'show the changes, and write nothing')
    .action(runs(async () => (await import('./edit')).edit));

  program
    .command('validate')
    .description('check agents, skills, commands, settings and roles, and what they name')
    .argument('<paths...>', ANY_FORMAT_HELP)
    .option(
      '--lenient',
      'let IRIS documents have string capabilities, unknown fields and any tests',
    )
    .option('--fix', 'apply every fix that gives no access, and save the files')
    .addOption(
      new Option('--fail-on <severity>', 'the least severity that gives exit code 1')
        .choices(['error', 'warning'])
        .default('error'),
    )
    .option(
      '--baseline <file>',
      'report only problems that this file lacks; it is written if it is missing',
    )
    .option('--update-baseline', 'write today’s problems to the baseline')
    .option('--no-group', 'list a problem that many files have once for each')
    .addOption(formatOption('text', 'json', 'sarif', 'github'))
    .action(runs(async () => (await import('./validate')).validate));

  program
    .command('resolve')
    .description('print a role with everything that it inherits')
    .argument('<name>', 'the role’s name')
    .argument('<paths...>', ANY_FORMAT_HELP)
    .addOption(formatOption('yaml', 'json'))
    .action(runs(async () => (await import('./resolve')).resolve));

  program
    .command('import')
    .description('turn other tools’ agent files into roles')
    .argument('<paths...>', 'files, zips, or folders to search')
    .requiredOption('--out <folder>', 'where to write the roles')
    .addOption(formatOption('text', 'json'))
    .action(runs(async () => (await import('./import')).importRoles));

  program
    .command('export')
    .description('write agents, skills, settings and all else into a project, for other clients')
    .argument('<paths...>', ANY_FORMAT_HELP)
    .requiredOption('--to <targets>', `one or more of ${TARGET_IDS.join(', ')}`, parseTargets)
    .requiredOption('--out <folder>', 'the project’s root')
    .option('--allow-widening', 'accept that an agent gets tools that its role does not allow')
    .option('--skip-errors', 'leave out an item that has an error, and export the rest')
    .option('--name <name>', 'a plugin’s name; by default that of the --out folder')
    .option('--dry-run', 'show the changes, and write nothing')
    .option('--check', 'write nothing, and exit 1 if the files are out of date')
    .option('--force', 'overwrite what Rolesmith did not write, or what was edited since')
    .addOption(formatOption('text', 'json'))
    .action(runs(async () => (await import('./export')).exportRoles));

  program
    .command('diff')
    .description('show what a change does to agents, skills, settings and all else')
    .argument(
      '[old]',
      'a file or folder of any format, before the change; with --base, the one to compare',
    )
    .argument('[new]', 'the same, after it')
    .option('--base <ref>', 'compare the files with where they left this branch or commit')
    .option('--fail-on-widening', 'exit 1 if anything gains access')
    .addOption(formatOption('text', 'json', 'markdown', 'github', 'html'))
    .action(runs(async () => (await import('./diff')).diff));

  program
    .command('can')
    .description('say whether an agent may make a call, and which lines decide that')
    .argument('<agent>', 'its name or its file, or "main" for the main agent')
    .argument('<call>', 'such as "Bash(git push origin main)" or "Write(docs/a.md)"')
    .argument('[paths...]', ANY_FORMAT_HELP, ['.'])
    .addOption(new Option('--client <id>', 'instead of the agent’s own').choices(DECIDING_CLIENTS))
    .addOption(formatOption('text', 'json'))
    .action(runs(async () => (await import('./can')).can));

  program
    .command('permissions')
    .description('print every agent’s answer for each tool: allow, ask or deny')
    .argument('[paths...]', ANY_FORMAT_HELP, ['.'])
    .addOption(
      new Option('--client <id>', 'the agents that this client loads, by its rules').choices(
        DECIDING_CLIENTS,
      ),
    )
    .addOption(formatOption('text', 'json', 'csv'))
    .action(runs(async () => (await import('./permissions')).permissions));

  program
    .command('verify')
    .description(
      'run the agents in the installed clients with a mock model, and report what they get',
    )
    .argument('[path]', 'a repository, or a file or folder in it', '.')
    .addOption(
      new Option('--client <id>', 'only this client').choices(RUNNABLE_CLIENTS.map(({ id }) => id)),
    )
    .option('--agent <glob>', 'only these agents, such as "*-reviewer"; repeatable', collect, [])
    .addOption(
      new Option('--as <way>', 'how to run each, where the client has both').choices([
        'subagent',
        'main',
      ]),
    )
    .option(
      '--timeout <seconds>',
      'how long a client may be silent',
      parseSteps,
      USUAL_TIMEOUT_SECONDS,
    )
    .addOption(formatOption('text', 'json'))
    .action(runs(async () => (await import('./verify')).verify));

  program
    .command('route')
    .description('estimate which agent or skill a model would pick for a task')
    .argument('<task>', 'such as "review this Go change"')
    .argument('[paths...]', ANY_FORMAT_HELP, ['.'])
    .addOption(new Option('--client <id>', 'only what this client loads').choices(DECIDING_CLIENTS))
    .option('--limit <number>', 'the most candidates to print', parseSteps, 10)
    .addOption(formatOption('text', 'json'))
    .action(runs(async () => (await import('./route')).route));

  program
    .command('graph')
    .description('print the items and the references between them')
    .argument('<paths...>', ANY_FORMAT_HELP)
    .option('--mentions', 'add an edge wherever a prompt names another item')
    .option('--focus <name>', 'only this item, and those near it')
    .option('--depth <steps>', 'how far from --focus', parseSteps, 1)
    .addOption(
      new Option('--group-by <grouping>', 'the groups of an SVG')
        .choices(['auto', 'none', 'cluster', 'plugin', 'kind', 'folder', 'client'])
        .default('auto'),
    )
    .option('--collapsed', 'draw each group of an SVG as one box')
    .addOption(formatOption('json', 'mermaid', 'dot', 'svg'))
    .action(runs(async () => (await import('./graph')).graph));

  program
    .command('activate')
    .description('show which roles a situation switches on, and why')
    .argument('<paths...>', PATHS_HELP)
    .option('--file <path>', 'an open file, from the project’s root; repeatable', collect, [])
    .option('--command <text>', 'a slash command')
    .option('--env <name=value>', 'an environment variable; repeatable', collect, [])
    .addOption(formatOption('text', 'json'))
    .action(runs(async () => (await import('./activate')).activate));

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
    .action(runs(async () => (await import('./match')).match));

  program
    .command('report')
    .description('print one HTML page about a set-up, which opens offline')
    .argument('[paths...]', ANY_FORMAT_HELP, ['.'])
    .action(runs(async () => (await import('./report')).report));

  withSharingOptions(program.command('site'))
    .description('write the designer as plain files, for any file server')
    .argument('[paths...]', 'a set-up for it to open on, read-only')
    .requiredOption('--out <dir>', 'the folder to write')
    .option(
      '--base-path <path>',
      'where it will be served; left out, it works anywhere',
      parseBasePath,
    )
    .action(runs(async () => (await import('./site')).site));

  withSharingOptions(program.command('share'))
    .description('print a link that shows roles in the designer')
    .argument('<paths...>', ANY_FORMAT_HELP)
    .addOption(serverOption())
    .addOption(shareUrlOption())
    .option('--short', 'encrypt the roles, and store them on the server')
    .option(
      '--expires <time>',
      'a short link that lasts this long, such as 12h or 30d',
      parseLifetime,
    )
    .option('--revoke <token>', 'revoke the short link that is given instead of a path')
    .addOption(formatOption('text', 'json'))
    .action(runs(async () => (await import('./share')).share));

  program
    .command('publish')
    .description('put roles into a server’s registry; its token is read from ROLESMITH_TOKEN')
    .argument('<paths...>', PATHS_HELP)
    .addOption(serverOption().makeOptionMandatory())
    .option('--dry-run', 'show what would happen, and publish nothing')
    .addOption(formatOption('text', 'json'))
    .action(runs(async () => (await import('./publish')).publish));

  program
    .command('pull')
    .description('write a role from a server’s registry, with its ancestors')
    .argument('<name[@version]>', 'the role; without a version, its latest')
    .addOption(serverOption().makeOptionMandatory())
    .requiredOption('--out <folder>', 'where to write the roles')
    .option('--force', 'overwrite files that differ')
    .addOption(formatOption('text', 'json'))
    .action(runs(async () => (await import('./pull')).pull));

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
    .action(runs(async () => (await import('./fingerprint')).fingerprint));

  program
    .command('assemble-role')
    .description('print a canonical role identity as JSON')
    .argument('[paths...]', 'where rosters and base roles are; without any, the built-in roster')
    .requiredOption('--role <name>', 'a name on the roster, such as Architect')
    .option('--include-traits', 'list all of the roster’s traits')
    .option('--contract <file>', 'list only the traits that this dispatch declares')
    .option('--json', 'print JSON on one line, as is done anyway')
    .option('--pretty', 'indent the JSON')
    .action(runs(async () => (await import('./assemble')).assemble));

  program
    .command('mcp')
    .description('serve roles to a coding agent, over standard input and output')
    .argument('[paths...]', 'files or folders of any importable format', ['.'])
    .action(runs(async () => (await import('./mcp')).serveMcp));

  return program;
}

export async function run(args: readonly string[]): Promise<ExitCode> {
  let exitCode: ExitCode = EXIT.done;
  // A script that calls it with no arguments still gets the help.
  const opensFolder = args.length === 0 && process.stdout.isTTY;
  try {
    await buildProgram((code) => (exitCode = code)).parseAsync(
      opensFolder ? ['serve', '.'] : args,
      { from: 'user' },
    );
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.wrongCall;
    if (!(error instanceof CommandError)) throw error;
    printLines([`error: ${error.message}`], process.stderr);
    return error.exitCode;
  }
}
