/** The licences of the packages that are bundled into the program and the site. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';

const RULE = `\n${'-'.repeat(80)}\n`;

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
  const folders = new Set(inputs.flatMap((input) => /[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = [...folders].sort().map(noticeFor);
  return ['Kitpress includes these packages.\n', ...notices].join(RULE);
}

/** Publishes licences.txt with the site, for its pages' scripts, its workers and its fonts. */
export function siteNotices(): AstroIntegration {
  const inputs: string[] = [];
  const collector: Plugin = {
    name: 'bundled-packages',
    apply: (_config, { isSsrBuild }) => !isSsrBuild,
    renderChunk(_code, { moduleIds }) {
      inputs.push(...moduleIds);
    },
  };
  return {
    name: 'notices',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        updateConfig({ vite: { plugins: [collector] } });
      },
      'astro:build:done': ({ dir }) => {
        const packages = noticesFor(inputs);
        const fonts = ['OFL', 'DejaVu'].map((name) => readFileSync(`src/drawing/fonts/${name}.txt`, 'utf8')).join(RULE);
        // The mark tells a browser that the text is UTF-8, where the host does not.
        writeFileSync(new URL('licences.txt', dir), `\uFEFF${packages}${RULE}${fonts}`);
      },
    },
  };
}
