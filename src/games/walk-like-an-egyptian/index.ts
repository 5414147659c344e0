import { message } from '../../text/message.ts';
import type { Game } from '../game.ts';
import { LAPIS } from './art/colours.ts';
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

export const walkLikeAnEgyptian: Game<Options, State> = {
  id: 'walk-like-an-egyptian',
  aliases: ['egyptian'],
  title: 'Walk Like an Egyptian',
  credit: message('walk-like-an-egyptian.credit'),
  accent: LAPIS,
  ruleOptions,
  kitOptions,
  presets,
  engine: (rules) => engine(rules),
  notation,
  describe,
  bots: [
    { name: 'keen', create: keen },
    { name: 'expert', create: expert, limit: expertLimit },
  ],
  sureToWin,
  secondsPerTurn: 10,
  turnLimit: ({ players }) => 250 * players,
  facts,
  parts,
  oneSheet,
  diagrams,
  view,
};
