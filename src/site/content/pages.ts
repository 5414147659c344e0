import { getCollection } from 'astro:content';
import type { Game } from '../../games/game.ts';
import { findGame } from '../../games/index.ts';
import type { RulesPage } from '../../rulebook/page.ts';
import { tailor } from '../../rulebook/tailor/index.ts';
import { link } from '../links.ts';
import type { Attachments } from './attachments.ts';
import type { Stored } from './loader.ts';

/** A rules page that has passed its check. */
export interface SitePage extends Attachments {
  id: string;
  file: string;
  game: Game | undefined;
  /** As written, for a kit to tailor. */
  page: RulesPage;
  /** As the site shows it. */
  web: RulesPage;
}

/** Every page, with its faults. Only while the site is served for editing can one have failed. */
export async function storedPages(): Promise<(Stored & { id: string })[]> {
  const entries = (await getCollection('pages')) as { id: string; data: Stored }[];
  return entries.map(({ id, data }) => ({ id, ...data })).sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** The pages that passed: the games with kits first, then designers' own. */
export async function sitePages(): Promise<SitePage[]> {
  const pages = (await storedPages()).flatMap(({ id, file, passed }): SitePage[] => {
    if (!passed) return [];
    const game = findGame(passed.gameId ?? '');
    return [{ ...passed, id, file, game, web: tailor(passed.page, game, {}, 'web') }];
  });
  return pages.sort((a, b) => Number(!a.game) - Number(!b.game));
}

/** Where an address in a page leads on the site, if anywhere. */
export function addressOn({ paths }: SitePage, address: string): string | undefined {
  const path = paths.find(([written]) => written === address)?.[1];
  if (path === null) return undefined;
  if (path) return link(path);
  return address.startsWith('/') ? link(address.slice(1)) : address;
}

/** The static paths of an endpoint that each page has one of. */
export async function eachPage(): Promise<{ params: { id: string }; props: { entry: SitePage } }[]> {
  return (await sitePages()).map((entry) => ({ params: { id: entry.id }, props: { entry } }));
}
