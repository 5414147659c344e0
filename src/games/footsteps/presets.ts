import type { Preset } from '../game.ts';
import type { Options } from './options.ts';

export const presets: readonly Preset<Options>[] = [
  { id: 'classic', label: 'Classic', help: 'The traditional game: 7 marks and 50 points each.', options: {} },
  {
    id: 'quick',
    label: 'Quick',
    help: 'A short track and small sums, for young players. No bidding 0 while you have points.',
    options: { marks: 5, points: 20, minBid: 1 },
  },
  {
    id: 'long',
    label: 'Long',
    help: 'A longer track and a deeper purse, with room for a comeback. No bidding 0 while you have points.',
    options: { marks: 11, points: 100, minBid: 1, rounds: 30 },
  },
];
