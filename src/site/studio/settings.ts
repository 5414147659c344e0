/** What the studio's form and its address both hold. */
import { type Game, gameOptions, type Preset, presetOptions } from '../../games/game.ts';
import type { Order } from '../../kit/order.ts';
import type { Declared, Values } from '../../options/declare.ts';
import { agree, only } from '../../options/read.ts';
import { type PrintOptions, printOptions } from '../../print/options.ts';

export interface Settings {
  /** The game's options and the print options, whole. */
  values: Values;
  /** The ids of the parts to print, spelt out. */
  parts: readonly string[];
}

export interface GameOrder extends Order {
  game: Game;
}

export function declaredFor(game: Game): Declared<Values> {
  return { ...gameOptions(game), ...printOptions };
}

export function orderOf(game: Game, { values, parts }: Settings): GameOrder {
  const options = only(values, Object.keys(gameOptions(game)));
  return { game, parts, options, print: only(values, Object.keys(printOptions)) as PrintOptions };
}

/** What choosing a preset sets: all the rules, but of the kit's options only those that some preset cares about. */
export function presetValues(game: Game, preset: Preset<Values>): Values {
  const keys = [game.ruleOptions, ...game.presets.map(({ options }) => options)].flatMap(Object.keys);
  return only(presetOptions(game, preset), keys);
}

export function presetOf(game: Game, values: Values): Preset<Values> | undefined {
  return game.presets.find((preset) => {
    const own = presetValues(game, preset);
    return agree(own, values, Object.keys(own));
  });
}
