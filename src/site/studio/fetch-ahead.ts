/**
 * Lists in each built studio page all that it will need, for FirstView.astro to fetch. A browser would find the files a
 * layer at a time, and a slow line would stand idle while a slow phone ran each layer.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import type { Plugin, Rollup } from 'vite';
import { LONG_WORD, patternFileOf } from '../../text/syllables.ts';
import { baseOf } from '../../text/tags.ts';

/** By the ends of their paths in the source. */
const FOR_THE_FORM = ['studio/Studio.tsx', 'shell/island.tsx'];
const FOR_THE_PREVIEW = ['workers/game-worker.ts'];
const FOR_A_PDF = ['workers/pdf-worker.ts', '-latin.ttf'];

function sourcesOf(file: Rollup.OutputChunk | Rollup.OutputAsset): string[] {
  // The ids that begin with a NUL are plugins' own, such as the one that stands for a worker's address.
  return file.type === 'chunk' ? file.moduleIds.filter((id) => !id.startsWith('\0')) : file.originalFileNames;
}

const sizeOf = (file: Rollup.OutputBundle[string] | undefined): number =>
  (file?.type === 'chunk' ? file.code : (file?.source ?? '')).length;

const attributeOf = (page: string, name: string): string => new RegExp(`data-${name}="([^"]*)"`).exec(page)?.[1] ?? '';

/** The files that hold the page's words, which its script would ask for only once it ran. */
function wordsOf(page: string): string[] {
  const language = baseOf(attributeOf(page, 'language'));
  return [...attributeOf(page, 'topics').split(' '), 'studio'].map((topic) => `catalogue/${language}/${topic}.json`);
}

/** The script that a worker would stop to fetch for the page's game. */
function gameOf(page: string): string {
  const folder = attributeOf(page, 'game');
  return folder ? `games/${folder}/index.ts` : 'games/declared-design.ts';
}

/** The hyphenation patterns that a worker would stop to fetch, if the page has a word that needs them. */
function patternsOf(page: string): string[] {
  const file = patternFileOf(attributeOf(page, 'language'));
  return file && LONG_WORD.test(attributeOf(page, 'props')) ? [`hyphen/patterns/${file}.js`] : [];
}

function listsFor(page: string, base: string, bundle: Rollup.OutputBundle): string {
  const named = new Set<string>();

  /** The files that were built from these sources and all that they import, but for those that are named already. */
  function links(rel: string, sources: readonly string[]): string {
    const holders = Object.values(bundle).filter((file) =>
      sourcesOf(file).some((id) => sources.some((end) => id.endsWith(end))),
    );
    const found = new Set(holders.map(({ fileName }) => fileName));
    for (const name of found) {
      const file = bundle[name];
      for (const imported of file?.type === 'chunk' ? file.imports : []) found.add(imported);
    }
    const fresh = [...found].filter((name) => name in bundle && !named.has(name) && named.add(name));
    // The largest go first, and keep the line full while the small ones wait for their answers.
    fresh.sort((a, b) => sizeOf(bundle[b]) - sizeOf(bundle[a]));
    return fresh.map((name) => `<link rel="${rel}" href="${base}${name}">`).join('');
  }

  const stages = [
    links('modulepreload', [...FOR_THE_FORM, ...wordsOf(page)]) +
      links('prefetch', [...FOR_THE_PREVIEW, gameOf(page), ...patternsOf(page)]),
    links('prefetch', FOR_A_PDF),
  ];
  return stages.map((stage) => `<template class="ahead">${stage}</template>`).join('');
}

export function fetchAhead(): AstroIntegration {
  let bundle: Rollup.OutputBundle = {};
  let base = '/';
  const collector: Plugin = {
    name: 'client-bundle',
    apply: (_config, { isSsrBuild }) => !isSsrBuild,
    writeBundle(_options, written) {
      bundle = written;
    },
  };
  return {
    name: 'fetch-ahead',
    hooks: {
      'astro:config:setup': ({ config, updateConfig }) => {
        base = config.base;
        updateConfig({ vite: { plugins: [collector] } });
      },
      'astro:build:done': ({ dir, pages }) => {
        for (const { pathname } of pages.filter((page) => page.pathname.endsWith('/print/'))) {
          const file = join(fileURLToPath(dir), pathname, 'index.html');
          const page = readFileSync(file, 'utf8');
          writeFileSync(file, page.replace('<title>', `${listsFor(page, base, bundle)}<title>`));
        }
      },
    },
  };
}
