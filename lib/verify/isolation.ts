import { spawnSync } from 'node:child_process';

const NETWORK = ['unshare', '--net', '--map-root-user'];
/** Ends even those processes of a client that have left its group. */
const PROCESSES = ['--pid', '--fork', '--kill-child', '--mount-proc'];
/** `ip` may lie where only root looks. */
const WITH_LOOPBACK = [
  'sh',
  '-c',
  'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"',
  'sh',
];

/** What goes before a command so that it has loopback alone. Empty where the system allows none. */
export function isolatingCommand(): string[] {
  const commands = [
    [...NETWORK, ...PROCESSES, ...WITH_LOOPBACK],
    [...NETWORK, ...WITH_LOOPBACK],
  ];
  const works = ([program = '', ...args]: string[]): boolean =>
    spawnSync(program, [...args, 'true'], { stdio: 'ignore' }).status === 0;
  return commands.find(works) ?? [];
}
