import { message } from '../../text/message.ts';
import type { Game } from '../game.ts';
import { GREEN } from './art/colours.ts';
import { diagrams } from './diagrams/index.ts';
import { expert, expertLimit, keen } from './engine/bots.ts';
import { describe, notation } from './engine/notation.ts';
import { engine, type State } from './engine/rules.ts';
import { sureToWin } from './engine/sure-win.ts';
import { facts } from './facts.ts';
import { kitOptions, type Options, presets, ruleOptions } from './options.ts';
import { parts } from './parts/index.ts';
import { oneSheet } from './parts/one-sheet.ts';
import { view } from './view.ts';

export const footsteps: Game<Options, State> = {
  id: 'footsteps',
  aliases: [],
  title: 'Footsteps',
  credit: message('footsteps.credit'),
  accent: GREEN,
  ruleOptions,
  kitOptions,
  presets,
  engine,
  notation,
  describe,
  bots: [
    { name: 'keen', create: keen },
    { name: 'expert', create: expert, limit: expertLimit },
  ],
  sureToWin,
  secondsPerTurn: 30,
  // Every round but 0-0 spends a point.
  turnLimit: ({ points }) => 100 + 4 * points,
  facts,
  parts,
  oneSheet,
  diagrams,
  view,
};
