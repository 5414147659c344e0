/** The players' names and pictures, as the page's `tokens` key. */
import { ruleOptions } from '../../../games/race/options.ts';
import { ends, rangeOf, readPlayers } from '../../../rulebook/numbers.ts';
import { refusal } from '../../../text/message.ts';
import { withFrontValue, withRaceValue } from '../design/front-matter.ts';
import { type PageText, pageTextOf } from './page-text.ts';

export const [, MOST_PLAYERS] = ends(rangeOf(ruleOptions.players));

/** A name, and its picture as the page writes it. */
export type WrittenToken = [name: string, picture: string];

export function playersIn({ tokens }: PageText): WrittenToken[] {
  return tokens.map(({ name, picture }) => [name, picture?.picture?.src ?? picture?.text ?? '']);
}

/** A game is made to seat everyone who is named in it. */
export function withPlayers(page: PageText, players: readonly WrittenToken[]): string {
  const text = withRaceValue(page, 'tokens', new Map(players));
  const { least = 2, most = MOST_PLAYERS } = readPlayers(page.parsed.page.front.players);
  if (players.length <= most) return text;
  return withFrontValue(pageTextOf(text) as PageText, 'players', `${least}–${players.length}`);
}

/** Each picture goes to a player of its own, from a seat on. A player who is added for one is named by a number. */
export function withSeated(
  page: PageText,
  first: number,
  pictures: readonly string[],
  named: (number: number) => string,
): string {
  if (first + pictures.length > MOST_PLAYERS) throw refusal('design.players.too-many', { most: MOST_PLAYERS });
  const players = playersIn(page);
  for (const [index, picture] of pictures.entries()) {
    let number = players.length + 1;
    while (players.some(([name]) => name === named(number))) number++;
    players[first + index] = [players[first + index]?.[0] ?? named(number), picture];
  }
  return withPlayers(page, players);
}
