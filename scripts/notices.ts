/** The licences of the packages that are bundled into the site. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';

const RULE = `\n${'-'.repeat(80)}\n`;

const EMOJI = `The colour emoji are Twemoji (https://github.com/jdecked/twemoji), copyright Twitter, Inc. and other contributors,
under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/). On sheets they are redrawn without transparency.
`;

/** A package's own licence, and those of the code that it wraps, such as a codec. */
function licenceFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter(
      (path) =>
        /^(licen[cs]e|copying|notice)(\.(?!m?js$|ts$)|-|$)/i.test(basename(path)) && !path.includes('node_modules'),
    )
    .sort()
    .map((path) => readFileSync(join(folder, path), 'utf8').trim());
}

/** A package with no licence file may have its notice in the comment that opens its script. */
function openingNotice(script: string): string[] {
  const comment = /^(?:\/\/.*\n)+|^\/\*.*?\*\//s.exec(readFileSync(script, 'utf8').replace(/\n\n.*/s, '\n'))?.[0] ?? '';
  return /\(c\)|copyright/i.test(comment) ? [comment.replace(/^\/\/ ?/gm, '').trim()] : [];
}

function noticeFor(folder: string, script: string): string {
  const {
    name,
    version,
    license = 'see below',
    author,
    repository,
  } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = licenceFiles(folder);
  const texts = files.length > 0 ? files : openingNotice(script);
  const address = String(repository?.url ?? repository)
    .replace(/^git@github.com:|^github:/, 'https://github.com/')
    .replace(/^git\+|\.git$/g, '');
  // The Mozilla Public License asks that whoever is given the program is told where its source is.
  const source = /MPL/.test(license)
    ? [`The licence is at https://mozilla.org/MPL/2.0/. Our copy is unchanged, and its source is at ${address}.`]
    : [];
  const credit = texts.length > 0 ? texts : [`By ${author?.name ?? author ?? 'its authors'}.`];
  return `${[`${name} ${version} (${license})`, ...credit, ...source].join('\n\n')}\n`;
}

/** The licence of each package that has a file among a bundle's `inputs`. */
function noticesFor(inputs: readonly string[]): string {
  const scripts = new Map(
    inputs.flatMap((input) => {
      const [script, folder] = /([^\0]*node_modules\/(?:@[^/]+\/)?[^/]+)[^?]*/.exec(input) ?? [];
      return script && folder ? [[folder, script]] : [];
    }),
  );
  const notices = [...scripts].sort().map(([folder, script]) => noticeFor(folder, script));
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
        writeFileSync(new URL('licences.txt', dir), `\uFEFF${packages}${RULE}${EMOJI}${RULE}${fonts}`);
      },
    },
  };
}
