import { choice, integer, length, type ValuesOf } from '../../options/declare.ts';
import type { Preset } from '../game.ts';

export const ruleOptions = {
  players: integer({ label: 'Players', help: 'Each has a corner.', min: 2, max: 4, default: 2, common: true }),
  seating: choice({
    label: 'Seating',
    help: 'Where two players sit. No effect with more.',
    choices: { opposite: 'Opposite corners', adjacent: 'Side by side' },
    default: 'opposite',
  }),
};

export const kitOptions = {
  style: choice({
    label: 'Overlay',
    help: 'A whole board, markings for tracing paper over your own board, or cut-outs for its corners.',
    choices: { board: 'Whole board', film: 'See-through film', corners: 'Corner cut-outs' },
    default: 'board',
    common: true,
  }),
  square: length({
    label: 'Square size',
    help: 'The side of one square. Measure your own chessboard to match it.',
    min: 15,
    max: 80,
    default: 30,
    common: true,
    suggestions: [
      { value: '57.15mm', label: 'Tournament (2¼ in)' },
      { value: '44.45mm', label: 'Cloth board (1¾ in)' },
      { value: '30mm', label: 'Two sheets (30 mm)' },
      { value: '25.4mm', label: 'Travel (1 in)' },
    ],
  }),
  pieces: choice({
    label: 'Pyramids',
    help: 'Fold-up pyramids as well as flat tokens, or the flat tokens alone, which need no glue.',
    choices: { 'fold-up': 'Fold-up and flat', flat: 'Flat tokens only' },
    default: 'fold-up',
  }),
};

export type RuleOptions = ValuesOf<typeof ruleOptions>;
export type Options = RuleOptions & ValuesOf<typeof kitOptions>;

export const presets: readonly Preset<Options>[] = [
  { id: 'duel', label: 'Duel', help: 'Two players on opposite corners, with a whole board to print.', options: {} },
  { id: 'four', label: 'Four players', help: 'A player on every corner of a printed board.', options: { players: 4 } },
  {
    id: 'own-board',
    label: 'Your own chessboard',
    help: 'Corner cut-outs and flat tokens for four players, sized for a tournament board.',
    options: { players: 4, style: 'corners', square: 57.15, pieces: 'flat' },
  },
];
