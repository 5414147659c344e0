/** The same game under another name and in other words, as a theme may have it. All of it is plain data. */
import type { Message } from '../text/message.ts';
import { AS_FLAGS, type Naming, retold, type Say } from '../text/say.ts';
import { flagName } from '../text/wording.ts';
import type { Values } from './declare.ts';
import { agree, type Entry, sameName } from './read.ts';

export interface Retelling {
  /** Its name in commands, file names and the address of its rules, and its topic in the catalogue. */
  id: string;
  /** The game's own topic, whose messages it overrides. */
  overrides: string;
  title: string;
  /** Who it is for, to introduce a link to it. */
  audience: Message;
  /** In place of the game's own, on paper. */
  accent: `#${string}`;
  /** The options that choose it. */
  when: Values;
  /** What it says in place of each term that the rules page has in braces. */
  terms: Readonly<Record<string, string>>;
  /** A second name for an option, by its key. Both are always read, and JSON keeps the first. */
  keys: Readonly<Record<string, string>>;
}

export interface Retellable {
  retellings?: readonly Retelling[] | undefined;
}

export function retellingFor({ retellings }: Retellable, options: Values): Retelling | undefined {
  return retellings?.find(({ when }) => agree(when, options, Object.keys(when)));
}

/** What a game is called under these options. */
export function calledUnder(
  game: Retellable & Pick<Retelling, 'id' | 'title'>,
  options: Values,
): Pick<Retelling, 'id' | 'title'> {
  return retellingFor(game, options) ?? game;
}

/** Its title in a reader's language. A game that a page declares has only the page's. */
export function titleIn(
  say: Say,
  game: Retellable & Pick<Retelling, 'id' | 'title'> & { declaration?: unknown },
  options: Values,
): string {
  const { id, title } = calledUnder(game, options);
  const code = `${id}.game-title`;
  return !game.declaration && say.find(code) ? say({ code, values: {} }) : title;
}

/** The game's words under these options. */
export function toldUnder(say: Say, game: Retellable | undefined, options: Values): Say {
  const retelling = game && retellingFor(game, options);
  return retelling ? retold(say, retelling.overrides, retelling.id) : say;
}

/** The key of the option that has this second name, if one does. */
export function keyAlsoNamed({ retellings = [] }: Retellable, name: string): string | undefined {
  return retellings.flatMap(({ keys }) => Object.entries(keys)).find(([, second]) => sameName(second, name))?.[0];
}

/** Calls each option by its flag under these options. */
export function flagsUnder(game: Retellable | undefined, options: Values): Naming {
  const keys = (game && retellingFor(game, options)?.keys) ?? {};
  return {
    option: (key) => AS_FLAGS.option(keys[key] ?? key),
    setting: (key, text) => AS_FLAGS.setting(keys[key] ?? key, text),
  };
}

/** Entries as they follow the retelling's id in a command or an address, which says all that `when` does. */
export function retoldEntries(entries: readonly Entry[], retelling: Retelling | undefined): Entry[] {
  const { when = {}, keys = {} } = retelling ?? {};
  return entries
    .filter(([name]) => !Object.keys(when).some((key) => sameName(key, name)))
    .map(([name, text]) => [flagName(Object.entries(keys).find(([key]) => sameName(key, name))?.[1] ?? name), text]);
}
