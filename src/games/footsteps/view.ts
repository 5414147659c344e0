import { counted } from '../../text/wording.ts';
import type { PlayView } from '../view.ts';
import { coin } from './art/coin.ts';
import { type State, seatToBid } from './engine/rules.ts';
import { standingOf } from './engine/sure-win.ts';
import type { Options } from './options.ts';

const ORIGIN = { x: 0, y: 0 };

export const view: PlayView<Options, State> = {
  area: ({ marks }) => ({ width: 160 + 8 * marks, height: 120 + 6 * marks }),
  crop: ({ y, height }, { width }) => ({ x: 0, y: y - 3, width, height: height + 6 }),
  pieces: ({ coin: mark }) => [{ spot: String(mark), art: coin(ORIGIN, 0.44) }],
  entry: { number: 'Bid' },
  standing: (_, { points }, seat) => counted(points[seat ? 1 : 0], 'point'),
  advice(options, state) {
    const { mine, theirs, toWin } = standingOf(options, state, seatToBid(state));
    if (mine === 0) return 'You have no points left, so you can only bid 0.';
    if (theirs === 0) return `Your rival has no points left, so a bid of 1 wins the round. Your end is ${toWin} away.`;
    if (toWin === 1) return 'Outbid your rival this round, and the game is yours.';
    if (toWin === options.marks - 2)
      return 'Lose this round, and you lose the game. An equal bid holds the coin where it is.';
    return `The higher bid pulls the coin one mark; your end is ${toWin} away. Both bids are spent, so win narrowly.`;
  },
};
