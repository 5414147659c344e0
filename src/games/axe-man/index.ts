import type { Game } from '../game.ts';
import { facts } from './facts.ts';
import { kitOptions, type Options, ruleOptions } from './options.ts';
import { parts } from './parts.ts';
import { pictures } from './pictures.ts';
import { play } from './play.ts';
import { presets } from './presets.ts';
import type { State } from './rules.ts';
import { table } from './table.ts';

export const axeMan: Game<Options, State> = {
  id: 'axe-man',
  aliases: [],
  title: 'The Axe-Man Cometh',
  credit: 'Game by Nathan Russell, 2009',
  accent: '#3d3a6b',
  ruleOptions,
  kitOptions,
  presets,
  play,
  facts,
  parts,
  pictures,
  table,
};
