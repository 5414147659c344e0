import { message } from '../../text/message.ts';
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
  entry: { number: message('footsteps.bid-button') },
  standing: (_, { points }, seat) => message('footsteps.points', { points: points[seat ? 1 : 0] }),
  advice(options, state) {
    const { mine, theirs, toWin } = standingOf(options, state, seatToBid(state));
    if (mine === 0) return [message('footsteps.advice.spent')];
    if (theirs === 0) return [message('footsteps.advice.rival-spent', { toWin })];
    if (toWin === 1) return [message('footsteps.advice.win')];
    if (toWin === options.marks - 2) return [message('footsteps.advice.lose')];
    return [message('footsteps.advice.bid', { toWin })];
  },
};
