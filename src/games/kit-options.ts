/** What a page's `kit` means for an order. Nothing here draws, so that a form can load it alone. */
import { componentOptions, MOST_PLAYERS, playersOption } from '../components/formats.ts';
import type { KitItem } from '../rulebook/kit/items.ts';
import type { GameOutline, PageDeclaration } from './game.ts';

/** For a page that declares a kit and no game. */
export function kitPageOptions({
  options,
  players,
  items = [],
}: PageDeclaration): Pick<GameOutline, 'ruleOptions' | 'kitOptions' | 'presets'> {
  // A deck is the same for any number of players, so the foot of its sheets need not give one.
  const common = items.some(({ kind, headings, keys }) => (kind === 'pad' && headings.length <= 1) || keys.secret);
  return {
    ruleOptions: { players: { ...playersOption(Number(options.players), players ?? [1, MOST_PLAYERS]), common } },
    kitOptions: componentOptions(items),
    presets: [],
  };
}

/** Whether it is a pad with a row or a column for each copy of a pencil game, and so keeps the score of a whole series. */
export function isSeriesTally({ kind, keys, headings, rows }: KitItem, items: readonly KitItem[]): boolean {
  const places = [headings.length - 1, Number(keys.rounds) || rows.length];
  const games = items.flatMap((item) => (item.kind === 'grid' || item.kind === 'pad' ? Number(item.keys.copies) : []));
  return kind === 'pad' && keys.copies === 1 && games.some((copies) => copies > 2 && places.includes(copies));
}
