import { getCollection } from 'astro:content';
import { basename, dirname } from 'node:path/posix';
import type { Colour } from '../../drawing/shapes.ts';
import { declaredDesign } from '../../games/declared-design.ts';
import { type Game, type KitDesign, type Preset, playable, presetOptions } from '../../games/game.ts';
import { requireGame } from '../../games/index.ts';
import { sayOfKit } from '../../node/words.ts';
import type { Values } from '../../options/declare.ts';
import { type Retelling, toldUnder } from '../../options/retelling.ts';
import type { RulesPage } from '../../rulebook/page.ts';
import { tailor } from '../../rulebook/tailor/index.ts';
import type { Say } from '../../text/say.ts';
import type { Attachments } from './attachments.ts';
import { ENGLISH } from './languages.ts';
import type { StoredPage } from './loader.ts';
import { oncePerBuild } from './once.ts';
import { sayFor } from './words.ts';

/** A rules page that has passed its check. */
export interface SitePage extends Attachments {
  id: string;
  file: string;
  /** In the language of the site that it is part of. */
  say: Say;
  /** For the words that we add to the page and its kits, which are in the page's own language. */
  beside: Say;
  /** What it prints, unless that is only its rules. */
  design: KitDesign | undefined;
  /** The same, where it has an engine. */
  game: Game | undefined;
  /** On a retelling's page, the options that choose it. */
  implied: Values | undefined;
  accent: Colour | undefined;
  /** As written, for a kit to tailor. */
  page: RulesPage;
  /** As it describes the ready-made kit. */
  web: RulesPage;
}

/** Every page, with its faults. Only while the site is served for editing can one have failed. */
export async function storedPages(language = ENGLISH): Promise<(StoredPage & { id: string })[]> {
  const entries = (await getCollection('pages')) as { id: string; data: StoredPage }[];
  return entries
    .flatMap(({ id, data }) => (dirname(id) === language ? { id: basename(id), ...data } : []))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** The options of a page's game on one of its presets, or on the recommended one. */
export function optionsOn({ design, implied }: Pick<SitePage, 'design' | 'implied'>, preset?: Preset<Values>): Values {
  return design ? { ...presetOptions(design, preset), ...implied } : {};
}

/** Only a game's own page leads to its retellings. */
export function retellingsOf({ id, game }: Pick<SitePage, 'id' | 'game'>): readonly Retelling[] {
  return (id === game?.id && game.retellings) || [];
}

/** Our games lead. Then come their retellings, the races, the kits with no engine, and rules alone. */
function rankOf({ design, game, implied }: SitePage): number {
  if (!game) return design ? 3 : 4;
  return game.declaration ? 2 : Number(!!implied);
}

async function passedPages(language?: string): Promise<SitePage[]> {
  const pages = (await storedPages(language)).flatMap(({ id, file, passed }): SitePage[] => {
    if (!passed) return [];
    const design =
      typeof passed.design === 'string' ? requireGame(passed.design) : passed.design && declaredDesign(passed.design);
    const game = playable(design);
    return [undefined, ...retellingsOf({ id, game })].map((retelling) => {
      const options = optionsOn({ design, implied: retelling?.when });
      const beside = toldUnder(sayOfKit(passed.page, ''), game, options);
      return {
        ...passed,
        id: retelling?.id ?? id,
        file,
        design,
        game,
        implied: retelling?.when,
        accent: retelling?.accent ?? design?.accent ?? passed.page.front.colour,
        say: toldUnder(sayFor(language), game, options),
        beside,
        web: tailor(passed.page, game, options, 'web', beside),
      };
    });
  });
  return pages.sort((a, b) => rankOf(a) - rankOf(b));
}

/** The pages that passed, in the shelf's order. A retelling is a page in its own right. */
export const sitePages = oncePerBuild((language?: string) => language ?? ENGLISH, passedPages);

export type GamePage = SitePage & { game: Game };
export type KitPage = SitePage & { design: KitDesign };

/** Whether a page is its game's own, and not someone's house rules for it. */
export function isOwnPage(entry: SitePage): entry is KitPage {
  return !!entry.implied || entry.id === entry.design?.id;
}

/** The pages that have a studio. */
export async function studioPages(language: string): Promise<KitPage[]> {
  return (await sitePages(language)).filter(isOwnPage);
}
