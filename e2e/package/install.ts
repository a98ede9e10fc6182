import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';

const SQLITE = resolve('node_modules/better-sqlite3');

function npm(args, options) {
  return execFileSync('npm', args, { encoding: 'utf8', stdio: 'pipe', ...options });
}

/** Lays the checkout's SQLite binary where its install script looks first, to spare a compile. */
function offerSqliteBinary(folder) {
  const require = createRequire(join(SQLITE, 'package.json'));
  const pkg = require('./package.json');
  const { platform, arch, versions } = process;
  const libc = require('detect-libc').familySync() === 'musl' ? 'musl' : '';
  const name = `${pkg.name}-v${pkg.version}-node-v${versions.modules}-${platform}${libc}-${arch}`;
  const archive = join(folder, `${name}.tar.gz`);
  execFileSync('tar', ['-czf', archive, '-C', SQLITE, 'build/Release/better_sqlite3.node']);
  return pkg.version;
}

/** Packs the checkout, and installs the tarball into a new project below `folder`. */
export function installPackage(folder) {
  const [{ filename, files }] = JSON.parse(npm(['pack', '--json', '--pack-destination', folder]));
  const project = join(folder, 'project');
  mkdirSync(project);
  // An override chooses the version that the binary fits. It adds no dependency that is missing.
  const overrides = { 'better-sqlite3': offerSqliteBinary(folder) };
  writeFileSync(join(project, 'package.json'), JSON.stringify({ type: 'module', overrides }));
  npm(['install', '--prefer-offline', '--no-audit', '--no-fund', join(folder, filename)], {
    cwd: project,
    env: { ...process.env, npm_config_better_sqlite3_local_prebuilds: folder },
  });

  const root = join(project, 'node_modules/rolesmith');
  return {
    project,
    root,
    command: join(project, 'node_modules/.bin/rolesmith'),
    paths: files.map(({ path }) => path),
    read: (path) => readFileSync(join(root, path), 'utf8'),
  };
}
