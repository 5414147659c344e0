import { message } from '../../text/message.ts';
import type { Game } from '../game.ts';
import { diagrams } from './diagrams/index.ts';
import { balancing } from './engine/balancing.ts';
import { keen } from './engine/bots.ts';
import { describe, notation, notationFor } from './engine/notation.ts';
import { engine, type State } from './engine/rules.ts';
import { study } from './engine/study.ts';
import { facts } from './facts.ts';
import { kitOptions, type Options, presets, retellings, ruleOptions } from './options.ts';
import { asPage } from './page.ts';
import { parts } from './parts/index.ts';
import { oneSheet } from './parts/one-sheet.ts';
import { view } from './view.ts';

export const axeMan: Game<Options, State> = {
  id: 'axe-man',
  aliases: [],
  title: 'The Axe-Man Cometh',
  retellings,
  credit: message('axe-man.credit'),
  accent: '#3d3a6b',
  ruleOptions,
  kitOptions,
  presets,
  engine,
  notation,
  notationFor,
  describe,
  bots: [{ name: 'keen', create: keen }],
  secondsPerTurn: 12,
  // Ten times a slow game, in which each player covers one space a turn.
  turnLimit: ({ length, players }) => 10 * players * (length + 20),
  study,
  balancing,
  loss: { code: 'all-caught', claim: 'Everyone is caught', sentence: message('axe-man.all-caught') },
  facts,
  parts,
  oneSheet,
  diagrams,
  view,
  asPage,
};
