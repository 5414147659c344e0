/** Games and orders as plain data, which is all that can be sent to a worker, and the worker's way back from them. */

import { declaredDesign } from '../../games/declared-design.ts';
import { type Game, gameOptions, type KitDesign, type PageDeclaration, playable } from '../../games/game.ts';
import { requireGame } from '../../games/index.ts';
import type { Order } from '../../kit/order.ts';
import { defaultsOf } from '../../options/read.ts';
import type { RulesPage } from '../../rulebook/page.ts';
import { kitSay } from '../../text/kit-words.ts';
import { baseOf, OUR_LANGUAGE, type Say } from '../../text/say.ts';
import { loadKitTopics } from '../words.ts';
import { hyphenating } from './hyphenation.ts';
import type { Caller } from './remote.ts';

/** A game holds functions, so it goes as its id or its declaration, with its rules page where the sender has that. */
export interface PlainGame {
  game: string | PageDeclaration;
  page?: RulesPage;
}

export type PlainOrder = Partial<PlainGame> & Omit<Order, 'game' | 'say'>;

export type Speaker = Pick<Caller, 'say' | 'topics'>;

/** A declared game remembers its proof, so the last one is kept. */
let declared: { key: string; design: KitDesign } | undefined;

/** The one place where a worker gets a game or a kit from what it is sent. */
export function designFrom({ game }: PlainGame): KitDesign {
  if (typeof game === 'string') return requireGame(game);
  const key = JSON.stringify(game);
  if (declared?.key !== key) declared = { key, design: declaredDesign(game) };
  return declared.design;
}

export function gameFrom(plain: PlainGame): Game {
  const game = playable(designFrom(plain));
  if (!game) throw new TypeError('A kit with no engine cannot be played.');
  return game;
}

/** A kit is in its rules page's language. One that is sent without its page is in the web page's. */
export async function sayOfKit(page: RulesPage | undefined, { say, topics }: Speaker): Promise<Say> {
  if (!page) return say;
  const { words } = page;
  const { language = OUR_LANGUAGE } = page.front;
  if (!words && baseOf(language) === baseOf(say.language)) return say;
  return kitSay(language, await loadKitTopics(language, topics), words);
}

export async function orderFrom(plain: PlainOrder, caller: Speaker): Promise<Order> {
  const { game, ...rest } = plain;
  const say = await hyphenating(await sayOfKit(plain.page, caller), JSON.stringify([game, plain.page]));
  const design = game ? designFrom({ game }) : undefined;
  // A page knows only a game's outline, which lacks the options that only some declared games have.
  const options = { ...(design && defaultsOf(gameOptions(design))), ...rest.options };
  return { ...rest, say, game: design, options };
}
