/** A game's particulars, as a reader would say them. */

import type { Game } from '../../games/game.ts';
import type { Values } from '../../options/declare.ts';
import { optionsOf } from '../../options/read.ts';
import { toldUnder } from '../../options/retelling.ts';
import type { Front } from '../../rulebook/page.ts';
import { isTraditional } from '../../text/languages.ts';
import type { Say } from '../../text/say.ts';
import { settingWords } from '../form/naming.ts';

/** The main rule options, and any other that is not at its default: "Length: 12 · Players: 3". */
export function rulesInWords(game: Game, options: Values, say: Say): string {
  return optionsOf(game.ruleOptions)
    .filter(([key, option]) => option.common || options[key] !== option.default)
    .map(([key, option]) => toldUnder(say, game, options)(settingWords(option, options[key])))
    .join(' · ');
}

/** A traditional game's year is when it was written down, not when it was made. */
export function byline({ designer, year }: Front, say: Say): string {
  const described = isTraditional(designer) && /^\d{4}$/.test(year);
  return described ? say('site.rules.traditional', { year }) : [designer, year].filter(Boolean).join(', ');
}
