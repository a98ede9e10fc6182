// What Claude Code knows of commands and files by itself.
import { globs, startingWith } from '../../permissions/pattern';
import { READING_COMMANDS } from '../../permissions/reading-commands';

const words = (text: string): string[] => text.split(' ');

/** Their arguments are files that they change. */
export const WRITERS = words('touch mkdir rm rmdir mv tee');

export const READ_ONLY_COMMANDS = [...READING_COMMANDS, ...startingWith('printf', 'sleep', 'test')];

/** The mode `acceptEdits` lets them run. */
export const FILE_COMMANDS = startingWith(...words('mkdir touch rm rmdir mv cp sed'));

/** An allowance holds for a command with these set. */
export const HARMLESS_VARIABLE =
  /^(CI|NODE_ENV|TZ|LANG|LC_\w+|TERM|(NO|FORCE)_COLOR|GO(OS|ARCH)|CGO_ENABLED|RUST_(LOG|BACKTRACE)|PYTHON(UNBUFFERED|DONTWRITEBYTECODE))=/;

/** A change to one needs a yes, whatever is allowed. */
export const PROTECTED = globs(
  '**/.{git,vscode,idea,husky,devcontainer,cargo}/**',
  // Not the folders for worktrees and for agents' memory.
  '**/.claude/*',
  '**/.claude/{agents,commands,hooks,rules,skills}/**',
  '**/.{mcp.json,claude.json,gitconfig,gitmodules,npmrc,envrc,pre-commit-config.yaml}',
  '**/.{bashrc,bash_profile,zshrc,profile}',
);
