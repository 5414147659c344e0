import type { Descriptions, Namer } from '../../../engine/engine.ts';
import type { Notation } from '../../../records/notation.ts';
import { counted } from '../../../text/wording.ts';
import type { RuleOptions } from '../options.ts';
import { NOT_WHOLE, type State } from './rules.ts';

const BIDS = /^(-?\d*\.?\d+) (?:(?:to|v|vs) )?(-?\d*\.?\d+)$/;

export const notation: Notation = {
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
};

function coinNews({ marks }: RuleOptions, before: State, { coin, points }: State, name: Namer): string {
  const higher = name(coin < before.coin ? 0 : 1);
  if (coin === 0 || coin === marks - 1) return `${higher} took the coin to the end mark and won`;
  const moved = coin === before.coin ? 'the coin stayed put' : `${higher} drew the coin one mark closer`;
  return points[0] + points[1] === 0 ? `${moved}; with no points left, the game was drawn` : moved;
}

export function describe(rules: RuleOptions): Descriptions<State> {
  return {
    label: (bid) => `Bid ${bid}`,
    turn(before, [first, second], after, name) {
      const bids = first === second ? `Both bid ${first}` : `${name(0)} bid ${first} and ${name(1)} bid ${second}`;
      return `${bids}, so ${coinNews(rules, before, after, name)}.`;
    },
    position({ coin, points }, name) {
      const track = Array.from({ length: rules.marks }, (_, mark) => (mark === coin ? 'O' : '.')).join(' ');
      const purse = (seat: 0 | 1, away: number): string =>
        `${name(seat)}: ${counted(points[seat], 'point')} left, ${counted(away, 'mark')} to go`;
      return [`${name(0)} [ ${track} ] ${name(1)}`, purse(0, coin), purse(1, rules.marks - 1 - coin)];
    },
  };
}
