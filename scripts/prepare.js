// npm's `prepare`. It is JavaScript because it may run before any tool is installed.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const run = (command) => execSync(command, { stdio: 'inherit' });

// A global install from git skips the clone's own packages...
if (!existsSync('node_modules/esbuild')) run('npm ci --global=false --include=dev --ignore-scripts');
run('npm run build:program');

// ...and links to the clone, which it is about to delete. With a folder there instead, npm unpacks into that.
const { npm_config_global: global, npm_config_global_prefix: prefix = '' } = process.env;
const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/kitpress');
const isGitClone = global === 'true' && basename(process.cwd()).startsWith('git-clone');
if (isGitClone && existsSync(installed) && lstatSync(installed).isSymbolicLink()) {
  if (realpathSync(installed) === realpathSync('.')) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
