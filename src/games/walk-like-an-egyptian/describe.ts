import { listed } from '../../options/refusal.ts';
import type { Move } from '../../play/engine.ts';
import type { Descriptions, Namer } from '../../play/playable.ts';
import { homes, SIDE, type Square, squareAt, squareName } from './board.ts';
import { moveName } from './notation.ts';
import type { Rules } from './options.ts';
import { pyramidOf, type State, strikes, target, toOf } from './rules.ts';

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

export function describe(rules: Rules): Descriptions<State> {
  return {
    label: moveName,
    step,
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
