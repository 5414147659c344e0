import { execSync } from 'node:child_process';

/** The command line is tested as it is shipped. */
export default function setup() {
  execSync('npm run build:program', { stdio: 'pipe' });
}
