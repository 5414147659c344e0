import type { Game } from '../game.ts';
import { facts } from './facts.ts';
import { kitOptions, type Options, ruleOptions } from './options.ts';
import { parts } from './parts.ts';
import { pictures } from './pictures.ts';
import { play } from './play.ts';
import { presets } from './presets.ts';
import type { State } from './rules.ts';
import { table } from './table.ts';

export const footsteps: Game<Options, State> = {
  id: 'footsteps',
  aliases: [],
  title: 'Footsteps',
  credit: 'Traditional, as described by Chris on Everything2, 2000',
  accent: '#2b6a5e',
  ruleOptions,
  kitOptions,
  presets,
  play,
  facts,
  parts,
  pictures,
  table,
};
