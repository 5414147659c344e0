import type { Notation } from '../../play/playable.ts';
import { NOT_WHOLE, type State } from './rules.ts';

const BIDS = /^(-?\d*\.?\d+) (?:(?:to|v|vs) )?(-?\d*\.?\d+)$/;

export const notation: Notation<State> = {
  unit: 'round',
  hint: "both bids, player 1's first, such as 20 18",
  columns: ['left', 'right'],
  read(words) {
    const bids = BIDS.exec(words)?.slice(1);
    if (!bids) return null;
    return bids.every((bid) => /^\d+$/.test(bid))
      ? bids.map((bid) => Math.min(Number(bid), Number.MAX_SAFE_INTEGER))
      : NOT_WHOLE;
  },
  write: (bids) => bids.join(' '),
  lacking: ({ secretBid }) => (secretBid === null ? null : { code: 'bid-missing', reason: 'both players must bid' }),
};
