import { CHESSBOARD_SQUARES } from '../../components/formats.ts';
import { about, choice, integer, labelled, length, type ValuesOf } from '../../options/declare.ts';
import { message } from '../../text/message.ts';
import type { Preset } from '../game.ts';

export const ruleOptions = {
  players: integer({ ...about('walk-like-an-egyptian.option.players'), min: 2, max: 4, default: 2, common: true }),
  seating: choice({
    ...about('walk-like-an-egyptian.option.seating'),
    choices: labelled('walk-like-an-egyptian.option.seating', ['opposite', 'adjacent']),
    default: 'opposite',
  }),
};

export const kitOptions = {
  style: choice({
    ...about('walk-like-an-egyptian.option.style'),
    choices: labelled('walk-like-an-egyptian.option.style', ['board', 'film', 'corners']),
    default: 'board',
    common: true,
  }),
  square: length({
    ...about('walk-like-an-egyptian.option.square'),
    min: 15,
    max: 80,
    default: 30,
    common: true,
    suggestions: [
      ...CHESSBOARD_SQUARES,
      { value: '30mm', label: message('walk-like-an-egyptian.option.square.two-sheets') },
    ],
  }),
  pieces: choice({
    ...about('walk-like-an-egyptian.option.pieces'),
    choices: labelled('walk-like-an-egyptian.option.pieces', ['fold-up', 'flat']),
    default: 'fold-up',
  }),
};

export type RuleOptions = ValuesOf<typeof ruleOptions>;
export type Options = RuleOptions & ValuesOf<typeof kitOptions>;

export const presets: readonly Preset<Options>[] = [
  { id: 'duel', ...about('walk-like-an-egyptian.preset.duel'), options: {} },
  { id: 'four', aliases: ['Four players'], ...about('walk-like-an-egyptian.preset.four'), options: { players: 4 } },
  {
    id: 'own-board',
    aliases: ['Your own chessboard'],
    ...about('walk-like-an-egyptian.preset.own-board'),
    options: { players: 4, style: 'corners', square: 57.15, pieces: 'flat' },
  },
];
