import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

function noticeFor(folder: string): string {
  const {
    name,
    version,
    license = 'see below',
    author,
  } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const text = file
    ? readFileSync(join(folder, file), 'utf8').trim()
    : `By ${author?.name ?? author ?? 'its authors'}.`;
  return `${name} ${version} (${license})\n\n${text}\n`;
}

/** The licence of each package that has a file among a bundle's `inputs`. */
export function noticesFor(inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = [...folders].sort().map(noticeFor);
  return ['The programs in this folder include these packages.\n', ...notices].join(`\n${'-'.repeat(80)}\n`);
}
