import { automatic, choice, integer, type ValuesOf } from '../../options/declare.ts';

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

export type Rules = ValuesOf<typeof ruleOptions>;
export type Options = Rules & ValuesOf<typeof kitOptions>;
