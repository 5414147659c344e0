/** Games and orders as plain data, which is all that can be sent to a worker, and the worker's way back from them. */

import { type Game, gameOptions, type KitDesign, type PageDeclaration, playable } from '../../games/game.ts';
import type { Order } from '../../kit/order.ts';
import { defaultsOf } from '../../options/read.ts';
import type { RulesPage } from '../../rulebook/page.ts';
import { kitSay } from '../../text/kit-words.ts';
import type { Say } from '../../text/say.ts';
import { baseOf, OUR_LANGUAGE } from '../../text/tags.ts';
import { loadKitTopics } from '../words.ts';
import { hyphenating } from './hyphenation.ts';
import { type Caller, imported } from './remote.ts';

/** A game holds functions, so it goes as its id or its declaration, with its rules page where the sender has that. */
export interface PlainGame {
  game: string | PageDeclaration;
  page?: RulesPage;
}

export type PlainOrder = Partial<PlainGame> & Omit<Order, 'game' | 'say'>;

export type Speaker = Pick<Caller, 'say' | 'topics'>;

/** Each coded game is a script of its own, so that a kit waits for no other game's art. A game's folder has its id. */
const CODED = new Map(
  Object.entries(import.meta.glob<Record<string, Game>>(['../../games/*/index.ts', '!**/race/index.ts'])).map(
    ([path, load]) => [path.split('/').at(-2) ?? '', load],
  ),
);

export const CODED_IDS: readonly string[] = [...CODED.keys()];

async function codedGame(id: string): Promise<Game> {
  const exported = await imported(Promise.resolve(CODED.get(id)?.()));
  const game = Object.values(exported ?? {}).find((each) => each.id === id);
  if (!game) throw new TypeError(`games/${id}/index.ts must export the game with that id.`);
  return game;
}

/** A declared game remembers its proof, so the last one is kept. */
let declared: { key: string; design: KitDesign } | undefined;

/** The one place where a browser gets a game or a kit from plain data. It fetches the code that this one needs. */
async function designFrom({ game }: PlainGame): Promise<KitDesign> {
  if (typeof game === 'string') return codedGame(game);
  const { declaredDesign } = await imported(import('../../games/declared-design.ts'));
  const key = JSON.stringify(game);
  if (declared?.key !== key) declared = { key, design: declaredDesign(game) };
  return declared.design;
}

export async function gameFrom(plain: PlainGame): Promise<Game> {
  const game = playable(await designFrom(plain));
  if (!game) throw new TypeError('A kit with no engine cannot be played.');
  return game;
}

/** A kit is in its rules page's language. One that is sent without its page is in the web page's. */
export async function sayOfKit(page: RulesPage | undefined, { say, topics }: Speaker): Promise<Say> {
  if (!page) return say;
  const { words } = page;
  const { language = OUR_LANGUAGE } = page.front;
  if (!words && baseOf(language) === baseOf(say.language)) return say;
  return kitSay(language, await imported(loadKitTopics(language, topics)), words);
}

export async function orderFrom(plain: PlainOrder, caller: Speaker): Promise<Order> {
  const { game, ...rest } = plain;
  const [say, design] = await Promise.all([
    sayOfKit(plain.page, caller).then((words) => hyphenating(words, JSON.stringify([game, plain.page]))),
    game ? designFrom({ game }) : undefined,
  ]);
  // A page knows only a game's outline, which lacks the options that only some declared games have.
  const options = { ...(design && defaultsOf(gameOptions(design))), ...rest.options };
  return { ...rest, say, game: design, options };
}
