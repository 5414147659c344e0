import { getCollection } from 'astro:content';
import { type Game, presetOptions } from '../../games/game.ts';
import type { Retelling } from '../../options/retelling.ts';
import type { RulesPage } from '../../rulebook/page.ts';
import { tailor } from '../../rulebook/tailor/index.ts';
import type { Say } from '../../text/say.ts';
import { gameFrom } from '../workers/plain.ts';
import type { Attachments } from './attachments.ts';
import type { Stored } from './loader.ts';
import { oncePerBuild } from './once.ts';
import { sayFor } from './words.ts';

/** A rules page that has passed its check. */
export interface SitePage extends Attachments {
  id: string;
  file: string;
  /** In the language of the site that it is part of. */
  say: Say;
  game: Game | undefined;
  /** As written, for a kit to tailor. */
  page: RulesPage;
  /** As it describes the ready-made kit. */
  web: RulesPage;
}

/** Every page, with its faults. Only while the site is served for editing can one have failed. */
export async function storedPages(): Promise<(Stored & { id: string })[]> {
  const entries = (await getCollection('pages')) as { id: string; data: Stored }[];
  return entries.map(({ id, data }) => ({ id, ...data })).sort((a, b) => (a.id < b.id ? -1 : 1));
}

async function passedPages(language?: string): Promise<SitePage[]> {
  const pages = (await storedPages()).flatMap(({ id, file, passed }): SitePage[] => {
    if (!passed) return [];
    const game = passed.game ? gameFrom({ game: passed.game }) : undefined;
    return [
      {
        ...passed,
        id,
        file,
        say: sayFor(language),
        game,
        web: tailor(passed.page, game, game ? presetOptions(game) : {}, 'web'),
      },
    ];
  });
  const rank = ({ game }: SitePage): number => (game ? Number(!!game.declaration) : 2);
  return pages.sort((a, b) => rank(a) - rank(b));
}

/** The pages that passed: our games first, then those that a page declares, then rules with no game. */
export const sitePages = oncePerBuild((language?: string) => language ?? '', passedPages);

/** Only a game's own page leads to its retellings. */
export function retellingsOf({ id, game }: SitePage): readonly Retelling[] {
  return (id === game?.id && game.retellings) || [];
}

export type GamePage = SitePage & { game: Game };

/** The pages that have a studio: one for each game. */
export async function studioPages(): Promise<GamePage[]> {
  return (await sitePages()).filter((entry): entry is GamePage => entry.id === entry.game?.id);
}
