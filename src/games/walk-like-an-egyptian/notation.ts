import type { Illegal, Move } from '../../play/engine.ts';
import type { Notation } from '../../play/playable.ts';
import { parseSquare, squareName } from './board.ts';
import { fromOf, makeMove, type State, toOf } from './rules.ts';

const MOVE = /^([a-z]\d{1,2}) ?(?:x|to)? ?([a-z]\d{1,2}) ?[!?+]{0,2}$/;
const PASS = /^(?:pass(?:es|ed)?|skips?)$/;
const NO_PASSING: Illegal = { code: 'no-passing', reason: 'there is no passing: a pyramid must move' };

export function moveName(move: Move): string {
  return `${squareName(fromOf(move))}-${squareName(toOf(move))}`;
}

export const notation: Notation<State> = {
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
  lacking: () => null,
};
