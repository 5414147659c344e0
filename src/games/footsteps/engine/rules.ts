import { DRAW, type Engine, GAME_OVER, type Illegal, type Move, type Outcome } from '../../../engine/engine.ts';
import { message } from '../../../text/message.ts';
import type { RuleOptions } from '../options.ts';

export const SEATS = [0, 1] as const;

/** A round is two moves, each a bid: player 1's, which is kept secret, then player 2's, which settles the round. */
export interface State {
  /** What each player has left. */
  points: [number, number];
  /** The coin's mark, from 0 (player 1's end, on the left) to `marks - 1` (player 2's). */
  coin: number;
  /** Player 1's bid, while player 2 has yet to make theirs. */
  secretBid: number | null;
  agreedDraw: boolean;
}

export function seatToBid({ secretBid }: State): 0 | 1 {
  return secretBid === null ? 0 : 1;
}

export function middleMark({ marks }: RuleOptions): number {
  return (marks - 1) / 2;
}

/** A player with no points bids 0, whatever the lowest bid is. */
export function lowestBid({ minBid }: RuleOptions, points: number): number {
  return Math.min(minBid, points);
}

export const NOT_WHOLE: Illegal = { code: 'bid-not-whole', reason: message('footsteps.illegal.not-whole') };

export function engine(rules: RuleOptions): Engine<State> {
  const bidsByPoints: Move[][] = [];

  function outcome({ coin, points, agreedDraw }: State): Outcome | null {
    if (coin === 0) return { result: 'win', winner: 0 };
    if (coin === rules.marks - 1) return { result: 'win', winner: 1 };
    return agreedDraw || points[0] + points[1] === 0 ? { result: 'draw' } : null;
  }

  function moves(state: State): readonly Move[] {
    if (outcome(state)) return [];
    const points = state.points[seatToBid(state)];
    const lowest = lowestBid(rules, points);
    bidsByPoints[points] ??= Array.from({ length: points - lowest + 1 }, (_, index) => lowest + index);
    return bidsByPoints[points];
  }

  function judge(state: State, bid: Move): Illegal | null {
    if (outcome(state)) return GAME_OVER;
    if (bid === DRAW) return null;
    const points = state.points[seatToBid(state)];
    const player = seatToBid(state) + 1;
    if (!Number.isInteger(bid) || bid < 0) return NOT_WHOLE;
    if (bid > points)
      return { code: 'bid-too-high', reason: message('footsteps.illegal.too-high', { player, points }) };
    if (bid < lowestBid(rules, points)) {
      return { code: 'bid-too-low', reason: message('footsteps.illegal.too-low', { player, lowest: rules.minBid }) };
    }
    return null;
  }

  function play(state: State, bid: Move): void {
    if (bid === DRAW) {
      state.agreedDraw = true;
      state.secretBid = null;
    } else if (state.secretBid === null) {
      state.secretBid = bid;
    } else {
      state.points[0] -= state.secretBid;
      state.points[1] -= bid;
      state.coin += Math.sign(bid - state.secretBid);
      state.secretBid = null;
    }
  }

  return {
    seats: 2,
    start: () => ({
      points: [rules.points, rules.points],
      coin: middleMark(rules),
      secretBid: null,
      agreedDraw: false,
    }),
    copy: (state) => ({ ...state, points: [...state.points] }),
    turn: seatToBid,
    midTurn: ({ secretBid }) => secretBid !== null,
    seenBy: (state, seat) => (state.secretBid === null || seat === 0 ? state : { ...state, secretBid: 0 }),
    isChance: () => false,
    moves,
    judge,
    play,
    outcome,
    key({ points, coin, secretBid, agreedDraw }) {
      const base = rules.points + 2;
      const purses = (points[0] * base + points[1]) * base + (secretBid ?? -1) + 1;
      return (purses * rules.marks + coin) * 2 + Number(agreedDraw);
    },
  };
}
