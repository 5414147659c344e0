import type { Descriptions, Illegal, Move, Namer } from '../../../engine/engine.ts';
import type { Notation } from '../../../records/notation.ts';
import { listed } from '../../../text/wording.ts';
import type { RuleOptions } from '../options.ts';
import { homes, parseSquare, SIDE, type Square, squareAt, squareName } from './board.ts';
import { fromOf, makeMove, pyramidOf, type State, strikes, target, toOf } from './rules.ts';

const MOVE = /^([a-z]\d{1,2}) ?(?:x|to)? ?([a-z]\d{1,2}) ?[!?+]{0,2}$/;
const PASS = /^(?:pass(?:es|ed)?|skips?)$/;
const NO_PASSING: Illegal = { code: 'no-passing', reason: 'there is no passing: a pyramid must move' };

function moveName(move: Move): string {
  return `${squareName(fromOf(move))}-${squareName(toOf(move))}`;
}

export const notation: Notation = {
  unit: 'turn',
  hint: 'one move, such as a1-d4',
  columns: ['from', 'to'],
  read(words) {
    if (PASS.test(words)) return NO_PASSING;
    const names = MOVE.exec(words)?.slice(1);
    if (!names) return null;
    const [from, to] = names.map(parseSquare);
    if (from !== undefined && to !== undefined) return [makeMove(from, to)];
    const reason = `there is no square ${names[from === undefined ? 0 : 1]}: the board runs from a1 to h8`;
    return { code: 'off-board', reason };
  },
  write: (moves) => moves.map(moveName).join(' '),
};

function captures(before: State, move: Move, after: State, name: Namer): string[] {
  return before.pyramids.flatMap(({ square }, seat) => {
    if (seat === before.turn || !strikes(move, square)) return [];
    const now = pyramidOf(after, seat).square;
    const how = square === toOf(move) ? 'landed on' : 'jumped';
    return `${how} ${name(seat)} (${now === square ? 'who stayed on' : 'sent back to'} ${squareName(now)})`;
  });
}

function step(before: State, [move = 0]: readonly Move[], after: State, name: Namer): string {
  const { size, square } = pyramidOf(before, before.turn);
  const now = pyramidOf(after, before.turn);
  const events = [
    `moved the ${size} pyramid from ${squareName(square)} to ${squareName(now.square)}`,
    ...captures(before, move, after, name),
  ];
  if (now.size !== size) events.push(`swapped to the ${now.size} pyramid`);
  if (after.winner !== null) events.push('won');
  return `${name(before.turn)} ${listed(events, 'and')}.`;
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
    label: moveName,
    turn: step,
    position: (state, name) => [
      ...diagram(state),
      ...homes(rules).map((home, seat) => {
        const { size, square } = pyramidOf(state, seat);
        const goal = state.winner === seat ? '' : `, heading for ${squareName(target(home, size))}`;
        return `${name(seat)}: ${size} pyramid on ${squareName(square)}${goal}`;
      }),
    ],
  };
}
