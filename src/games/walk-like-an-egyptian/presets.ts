import type { Preset } from '../game.ts';
import type { Options } from './options.ts';

export const presets: readonly Preset<Options>[] = [
  { id: 'duel', label: 'Duel', help: 'Two players on opposite corners, with a whole board to print.', options: {} },
  { id: 'four', label: 'Four players', help: 'A player on every corner of a printed board.', options: { players: 4 } },
  {
    id: 'own-board',
    label: 'Your own chessboard',
    help: 'Corner cut-outs for four players, sized for a tournament board.',
    options: { players: 4, style: 'corners', square: 57.15 },
  },
];
