import { automatic, choice, integer, type ValuesOf } from '../../options/declare.ts';
import type { Preset } from '../game.ts';

export const ruleOptions = {
  marks: integer({ label: 'Marks', help: 'Marks on the track.', min: 3, max: 21, odd: true, default: 7, common: true }),
  points: integer({
    label: 'Points',
    help: 'What each player starts with.',
    min: 1,
    max: 999,
    default: 50,
    common: true,
  }),
  minBid: integer({
    label: 'Lowest bid',
    help: 'With 1, a player who has points must bid some, so the game cannot stall.',
    min: 0,
    max: 1,
    default: 0,
  }),
};

export const kitOptions = {
  rounds: integer({ label: 'Rounds', help: 'Rows on a score sheet.', min: 5, max: 60, default: 18 }),
  perPage: choice({
    label: 'Score sheets a page',
    help: 'How many score sheets share a page.',
    choices: { '1': 'One', '2': 'Two', '4': 'Four' },
    default: '2',
  }),
  pages: automatic(
    'enough for both players',
    integer({ label: 'Pages', help: 'Pages in the pad of score sheets.', min: 1, max: 500, default: 1 }),
  ),
};

export type RuleOptions = ValuesOf<typeof ruleOptions>;
export type Options = RuleOptions & ValuesOf<typeof kitOptions>;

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
