/** The builds of the site that are compared. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';

export const OURS = 'dist';

/** The folder of a built site. A commit is built from its own lock file, once, and kept. */
export function builtSite(other: string): string {
  if (existsSync(resolve(other, 'index.html'))) return other;
  const commit = execFileSync('git', ['rev-parse', '--verify', `${other}^{commit}`], { encoding: 'utf8' }).trim();
  const folder = resolve(tmpdir(), `kitpress-${commit}`);
  if (!existsSync(`${folder}/dist/sw.js`)) {
    mkdirSync(folder, { recursive: true });
    const inFolder = (program: string, words: string): unknown =>
      execFileSync(program, words.split(' '), { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
    execFileSync('git', ['archive', '--output', `${folder}/source.tar`, commit]);
    inFolder('tar', '-xf source.tar');
    inFolder('npm', 'ci --ignore-scripts');
    inFolder('npx', 'astro build');
  }
  return `${folder}/dist`;
}
