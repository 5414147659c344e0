import type { Descriptions, Move, Namer } from '../../../engine/engine.ts';
import type { Notation } from '../../../records/notation.ts';
import { type Message, message } from '../../../text/message.ts';
import type { RuleOptions } from '../options.ts';
import { NOT_WHOLE, type State } from './rules.ts';

const BIDS = /^(-?\d*\.?\d+) (?:(?:to|v|vs) )?(-?\d*\.?\d+)$/;

export const notation: Notation = {
  byRound: true,
  hint: message('footsteps.record-hint'),
  columns: ['left', 'right'],
  read(words) {
    const bids = BIDS.exec(words)?.slice(1);
    if (!bids) return null;
    return bids.every((bid) => /^\d+$/.test(bid))
      ? bids.map((bid) => Math.min(Number(bid), Number.MAX_SAFE_INTEGER))
      : NOT_WHOLE;
  },
  write: (bids) => bids.join(' '),
};

function roundEvent({ marks }: RuleOptions, before: State, bids: readonly Move[], after: State, name: Namer): Message {
  const [firstBid = 0, secondBid = 0] = bids;
  const spent = after.points[0] + after.points[1] === 0;
  if (after.coin === before.coin) return message('footsteps.event.tied', { bid: firstBid, spent });
  const round = { first: name(0), firstBid, second: name(1), secondBid, higher: name(firstBid > secondBid ? 0 : 1) };
  const won = after.coin === 0 || after.coin === marks - 1;
  return won ? message('footsteps.event.won', round) : message('footsteps.event.moved', { ...round, spent });
}

export function describe(rules: RuleOptions): Descriptions<State> {
  return {
    label: (bid) => message('footsteps.move.bid', { bid }),
    turn: (before, bids, after, name) => [roundEvent(rules, before, bids, after, name)],
    position({ coin, points }, name) {
      const track = Array.from({ length: rules.marks }, (_, mark) => (mark === coin ? 'O' : '.')).join(' ');
      const purse = (seat: 0 | 1, marks: number): Message =>
        message('footsteps.position.purse', { name: name(seat), points: points[seat], marks });
      return [
        message('footsteps.position.track', { first: name(0), track, second: name(1) }),
        purse(0, coin),
        purse(1, rules.marks - 1 - coin),
      ];
    },
  };
}
