import type { Game } from '../game.ts';
import { facts } from './facts.ts';
import { kitOptions, type Options, ruleOptions } from './options.ts';
import { parts } from './parts.ts';
import { pictures } from './pictures.ts';
import { play } from './play.ts';
import { presets } from './presets.ts';
import type { State } from './rules.ts';
import { table } from './table.ts';

export const walkLikeAnEgyptian: Game<Options, State> = {
  id: 'walk-like-an-egyptian',
  aliases: ['egyptian'],
  title: 'Walk Like an Egyptian',
  credit: 'Game © 2006 Olle Johansson; pyramids after Looney Labs',
  accent: '#1f4590',
  ruleOptions,
  kitOptions,
  presets,
  play,
  facts,
  parts,
  pictures,
  table,
};
