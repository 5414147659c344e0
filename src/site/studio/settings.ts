/** What the studio's form and its address both hold, and what a preset does to it. */

import { type GameOutline, gameOptions, type Preset, plainGame, presetOptions } from '../../games/game.ts';
import { type OrderOutline, orderedParts, queryOf, withTwoPlayers } from '../../kit/order.ts';
import type { Declared, Values } from '../../options/declare.ts';
import { agree, only, optionsOf } from '../../options/read.ts';
import { retellingFor, retoldEntries } from '../../options/retelling.ts';
import { type PrintOptions, printOptions } from '../../print/options.ts';

export interface StudioSettings {
  /** The game's options and the print options, whole. */
  values: Values;
  /** The ids of the parts to print, spelt out. */
  parts: readonly string[];
}

/** An order as a page holds it. One for a rules page alone has no game. */
export type PageOrder = OrderOutline;

export interface GameOrder<Of extends GameOutline = GameOutline> extends OrderOutline<Of> {
  game: Of;
}

/** A studio's query. At a retelling's own address, its keys are the retelling's, and the path says the rest. */
export function studioQuery(order: PageOrder, implied: Values | undefined): string {
  const retelling = order.game && implied && retellingFor(order.game, implied);
  if (!retelling) return queryOf(order);
  const entries = retoldEntries([...new URLSearchParams(queryOf(order))], retelling);
  return String(new URLSearchParams(entries.map((entry) => [...entry]))).replaceAll('%2C', ',');
}

export function declaredFor(game: GameOutline): Declared<Values> {
  return { ...gameOptions(game), ...printOptions };
}

export function orderOf<Of extends GameOutline>(game: Of, { values, parts }: StudioSettings): GameOrder<Of> {
  const options = only(values, Object.keys(gameOptions(game)));
  return { game, parts, options, print: only(values, Object.keys(printOptions)) as PrintOptions };
}

/** The ticks once the options have changed: those that the kit still has, and any part that is new to it. */
export function partsAfter(game: GameOutline, before: Values, now: Values, ticked: readonly string[]): string[] {
  const had = orderedParts({ game, parts: [], print: before });
  const has = orderedParts({ game, parts: [], print: now });
  const kept = has.filter((id) => ticked.includes(id) || !had.includes(id));
  return kept.length > 0 || ticked.length === 0 ? kept : has;
}

export function sameRules(game: GameOutline | undefined, a: Values, b: Values): boolean {
  return agree(a, b, Object.keys(game?.ruleOptions ?? {}));
}

/** Whether two orders have the same rules, tables and words, so that one's playtest is true of the other. */
export function samePlay(a: GameOrder, b: GameOrder): boolean {
  const sameWords = retellingFor(a.game, a.options)?.id === retellingFor(b.game, b.options)?.id;
  return sameRules(b.game, a.options, b.options) && boardOf(a).group === boardOf(b).group && sameWords;
}

/** What a worker needs of an order to playtest or balance it. */
export function boardOf({ game, options, print }: GameOrder) {
  // Every table of a tournament is as one for a group of two.
  if (print.tournament) return { game: plainGame(game), options: withTwoPlayers(options), group: 2 };
  return { game: plainGame(game), options, group: print.group };
}

const namedByPresets = ({ presets }: GameOutline): string[] => presets.flatMap(({ options }) => Object.keys(options));

/** Whether an option is typed in to match something real, such as a chessboard's squares, so that a preset can only guess it. */
const isMeasured = ({ kitOptions }: GameOutline, key: string): boolean => kitOptions[key]?.control.kind === 'text';

/** A preset is about the options that it names, and about all the rules; but who is playing is seldom one of them. */
function keysAbout(game: GameOutline, preset: Preset<Values>): string[] {
  const rules = Object.keys(game.ruleOptions).filter((key) => key !== 'players' || namedByPresets(game).includes(key));
  return [...rules, ...Object.keys(preset.options)];
}

/**
 * What choosing a preset sets. It also clears what another preset has left, but not what the user set by hand. Nor does
 * it replace a size that the user measured.
 */
export function presetValues(game: GameOutline, preset: Preset<Values>, byHand: readonly string[]): Values {
  const left = namedByPresets(game).filter((key) => !byHand.includes(key));
  const about = keysAbout(game, preset).filter((key) => !isMeasured(game, key) || !byHand.includes(key));
  return only(presetOptions(game, preset), [...about, ...left]);
}

/** Of the presets that the values agree with, the one that names most. */
export function presetOf(game: GameOutline, values: Values): Preset<Values> | undefined {
  const size = ({ options }: Preset<Values>): number => Object.keys(options).length;
  return game.presets
    .filter((preset) => {
      const about = keysAbout(game, preset).filter((key) => !isMeasured(game, key));
      return agree(presetOptions(game, preset), values, about);
    })
    .sort((a, b) => size(b) - size(a))[0];
}

/**
 * The options that someone must have set by hand to make a link. Its rules cannot be told from those of a preset or a
 * search, so none of them counts.
 */
export function byHandIn(game: GameOutline, values: Values): string[] {
  const named = presetOf(game, values)?.options ?? {};
  return optionsOf(game.kitOptions).flatMap(([key, option]) =>
    values[key] === (key in named ? named[key] : option.default) ? [] : key,
  );
}
