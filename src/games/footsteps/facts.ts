import type { Facts } from '../../rulebook/facts.ts';
import { message } from '../../text/message.ts';
import { lowestBid, type State } from './engine/rules.ts';
import type { Options } from './options.ts';

export const facts: Facts<Options, State> = {
  players: 2,
  numbers: [
    { name: message('footsteps.number.players'), phrases: ['# player(s)'], value: () => 2 },
    {
      name: message('footsteps.number.marks'),
      phrases: ['# mark(s)', '# space(s)', 'line of #', 'track of #', 'start with # mark(s)'],
      value: ({ marks }) => marks,
    },
    {
      name: message('footsteps.number.points'),
      phrases: ['# point(s)', '# pt(s)', 'starts with #', 'start with #'],
      value: ({ points }) => points,
    },
    {
      name: message('footsteps.number.step'),
      phrases: ['coin # mark(s)', '# mark(s) towards', 'coin # space(s)', '# space(s) towards'],
      value: () => 1,
    },
    {
      name: message('footsteps.number.lowest-bid'),
      phrases: ['number from #', 'bid at least #'],
      value: ({ minBid }) => minBid,
    },
    {
      name: message('footsteps.number.empty-bid'),
      phrases: ['no points bids #'],
      value: (options) => lowestBid(options, 0),
    },
  ],
  conditions: {
    'min-bid': { holds: ({ minBid }) => minBid > 0, sample: { minBid: 1 } },
  },
  observe: (_, { points, coin }) => ({ 'Points left': points.join(' and '), Coin: `mark ${coin + 1}` }),
};
