import { gameOptions } from '../games/game.ts';
import { games } from '../games/index.ts';
import { optionsOf } from '../options/read.ts';
import type { Say } from '../text/say.ts';
import { AS_FLAGS } from '../text/say.ts';
import { partsOf } from './order.ts';

export interface GameListing {
  id: string;
  title: string;
  aliases: string[];
  /** Part ids, in the kit's order. */
  parts: string[];
  /** By camelCase key. A default of null is worked out for each kit. */
  options: Record<string, { flag: string; help: string; allowed: string; default: unknown }>;
  /** The first is the recommended one. */
  presets: { id: string; label: string; help: string; options: Record<string, unknown> }[];
}

export function listGames(say: Say): GameListing[] {
  return games.map((game) => ({
    id: game.id,
    title: game.title,
    aliases: [...game.aliases],
    parts: partsOf(game).map(({ id }) => id),
    options: Object.fromEntries(
      optionsOf(gameOptions(game)).map(([key, option]) => [
        key,
        { flag: AS_FLAGS.option(key), help: say(option.help), allowed: say(option.allowed), default: option.default },
      ]),
    ),
    presets: game.presets.map(({ id, label, help, options }) => ({
      id,
      label: say(label),
      help: say(help),
      options: { ...options },
    })),
  }));
}
