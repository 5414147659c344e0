/**
 * Lists in each built studio page all that it will need, for FirstView.astro to fetch. A browser would find the files a
 * layer at a time, and a slow line would stand idle while a slow phone ran each layer.
 */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';

const FOR_THE_FORM = [/^(Studio|client)\..*js$/];
const FOR_THE_PREVIEW = [/^(game-worker|paint)\./];
const FOR_A_PDF = [/^pdf-worker\./, /-latin\..*ttf$/];

function nameAhead(folder: string): void {
  const assets = readdirSync(`${folder}/_astro`);
  const named = new Set<string>();

  /** The matching files and all that they import, but for those that are named already. */
  function take(pattern: RegExp): string[] {
    const found = new Set(assets.filter((name) => pattern.test(name)));
    for (const name of found) {
      const script = name.endsWith('.js') ? readFileSync(`${folder}/_astro/${name}`, 'utf8') : '';
      for (const [, imported = ''] of script.matchAll(/(?:from|import)"\.\/([^"]+)"/g)) found.add(imported);
    }
    return [...found].filter((name) => !named.has(name) && named.add(name));
  }

  const links = (rel: string, patterns: RegExp[]): string =>
    patterns
      .flatMap(take)
      .map((name) => `<link rel="${rel}" href="../../../_astro/${name}">`)
      .join('');
  const stages = [
    links('modulepreload', FOR_THE_FORM) + links('prefetch', FOR_THE_PREVIEW),
    links('prefetch', FOR_A_PDF),
  ];
  const lists = stages.map((stage) => `<template class="ahead">${stage}</template>`).join('');
  const pages = readdirSync(`${folder}/games`).map((id) => `${folder}/games/${id}/print/index.html`);
  for (const page of pages.filter(existsSync))
    writeFileSync(page, readFileSync(page, 'utf8').replace('<title>', `${lists}<title>`));
}

export function fetchAhead(): AstroIntegration {
  return { name: 'fetch-ahead', hooks: { 'astro:build:done': ({ dir }) => nameAhead(fileURLToPath(dir)) } };
}
