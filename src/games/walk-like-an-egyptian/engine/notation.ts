import type { Descriptions, Illegal, Move, Namer } from '../../../engine/engine.ts';
import type { Notation } from '../../../records/notation.ts';
import { listOf, type Message, message, verbatim } from '../../../text/message.ts';
import type { RuleOptions } from '../options.ts';
import { homes, parseSquare, SIDE, type Square, squareAt, squareName } from './board.ts';
import { fromOf, makeMove, pyramidOf, type State, strikes, target, toOf } from './rules.ts';

const MOVE = /^([a-z]\d{1,2}) ?(?:x|to)? ?([a-z]\d{1,2}) ?[!?+]{0,2}$/;
const PASS = /^(?:pass(?:es|ed)?|skips?)$/;
const NO_PASSING: Illegal = { code: 'no-passing', reason: message('walk-like-an-egyptian.illegal.no-passing') };

function moveName(move: Move): string {
  return `${squareName(fromOf(move))}-${squareName(toOf(move))}`;
}

export const notation: Notation = {
  byRound: false,
  hint: message('walk-like-an-egyptian.record-hint'),
  columns: ['from', 'to'],
  read(words) {
    if (PASS.test(words)) return NO_PASSING;
    const names = MOVE.exec(words)?.slice(1);
    if (!names) return null;
    const [from, to] = names.map(parseSquare);
    if (from !== undefined && to !== undefined) return [makeMove(from, to)];
    const reason = message('walk-like-an-egyptian.illegal.off-board', {
      square: names[from === undefined ? 0 : 1] ?? '',
    });
    return { code: 'off-board', reason };
  },
  write: (moves) => moves.map(moveName).join(' '),
};

function captures(before: State, move: Move, after: State, name: Namer): Message[] {
  return before.pyramids.flatMap(({ square }, seat) => {
    if (seat === before.turn || !strikes(move, square)) return [];
    const now = pyramidOf(after, seat).square;
    return message('walk-like-an-egyptian.event.captured', {
      landed: square === toOf(move),
      rival: name(seat),
      stayed: now === square,
      square: squareName(now),
    });
  });
}

function turnEvent(before: State, [move = 0]: readonly Move[], after: State, name: Namer): Message {
  const { size, square } = pyramidOf(before, before.turn);
  const now = pyramidOf(after, before.turn);
  const deeds = [
    message('walk-like-an-egyptian.event.moved', { size, from: squareName(square), to: squareName(now.square) }),
    ...captures(before, move, after, name),
  ];
  if (now.size !== size) deeds.push(message('walk-like-an-egyptian.event.swapped', { size: now.size }));
  if (after.winner !== null) deeds.push(message('walk-like-an-egyptian.event.won'));
  return message('walk-like-an-egyptian.event.turn', { name: name(before.turn), deeds: listOf(deeds, 'and') });
}

/** The board with each pyramid as its seat's number, or * where several share a corner. */
function diagram({ pyramids }: State): string[] {
  const lines = [...Array(SIDE).keys()];
  const mark = (at: Square | undefined): string => {
    const seats = pyramids.flatMap(({ square }, seat) => (square === at ? seat + 1 : []));
    return seats.length > 1 ? '*' : String(seats[0] ?? '.');
  };
  const ranks = lines.map((rank) => `${rank + 1}  ${lines.map((file) => mark(squareAt(file, rank))).join(' ')}`);
  return [...ranks.reverse(), `   ${lines.map((file) => squareName(file)[0]).join(' ')}`];
}

export function describe(rules: RuleOptions): Descriptions<State> {
  return {
    label: (move) => verbatim(moveName(move)),
    turn: (before, moves, after, name) => [turnEvent(before, moves, after, name)],
    position: (state, name) => [
      ...diagram(state).map(verbatim),
      ...homes(rules).map((home, seat) => {
        const { size, square } = pyramidOf(state, seat);
        return message('walk-like-an-egyptian.position', {
          name: name(seat),
          size,
          square: squareName(square),
          arrived: state.winner === seat,
          goal: squareName(target(home, size)),
        });
      }),
    ],
  };
}
