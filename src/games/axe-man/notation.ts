import type { Illegal, Move } from '../../play/engine.ts';
import type { Notation } from '../../play/playable.ts';
import { axeMove, isAxeMove, isPush, isRoll, MOST, PASS, pushedSeat, pushMove, SIX, spacesOf } from './moves.ts';
import { NO_CHOICE, NO_SUCH_ROLL, type State, tokenOf } from './rules.ts';

const TURN = /^(-?\d*\.?\d+)? ?(?:(axe|ax)(?: ?man)?(?: ?(\d+))?|push ?(?:player|p)? ?(\d+)|(pass))?$/;

const CHOICE_MISSING: Illegal = {
  code: 'choice-missing',
  reason: `a ${SIX} needs its choice on the same line, such as "${SIX} axe" or "${SIX} push 2"`,
};

function read(words: string): Move[] | Illegal | null {
  const match = words === '' ? null : TURN.exec(words);
  if (!match) return null;
  const [, roll, axe, spaces = '1', player, pass] = match;
  const rolled = roll === undefined ? [] : [Number(roll)];
  if (!rolled.every((face) => Number.isInteger(face) && isRoll(face))) return NO_SUCH_ROLL;
  if (!axe && !player && !pass) return rolled;
  if (rolled.some((face) => face !== SIX)) return NO_CHOICE;
  if (axe) return [...rolled, axeMove(Math.min(Number(spaces), MOST))];
  if (pass) return [...rolled, PASS];
  if (Number(player) === 0 || Number(player) > MOST) {
    return { code: 'no-such-player', reason: 'players are numbered from 1, in the order of their turns' };
  }
  return [...rolled, pushMove(Number(player) - 1)];
}

function writeMove(move: Move): string {
  if (isPush(move)) return `push ${pushedSeat(move) + 1}`;
  if (isAxeMove(move)) return spacesOf(move) === 1 ? 'axe' : `axe ${spacesOf(move)}`;
  return move === PASS ? 'pass' : String(move);
}

export const notation: Notation<State> = {
  unit: 'turn',
  hint: 'a roll or a choice, such as 3, 6 axe or 6 push 2',
  columns: ['roll', 'choice'],
  read,
  write: (moves) => moves.map(writeMove).join(' '),
  lacking: (state) => (state.choosing && !tokenOf(state, state.turn).caught ? CHOICE_MISSING : null),
};
