import type { Descriptions, Illegal, Move, Namer } from '../../../engine/engine.ts';
import type { Notation } from '../../../records/notation.ts';
import { counted, listed } from '../../../text/wording.ts';
import type { RuleOptions } from '../options.ts';
import {
  axeMove,
  isAxeMove,
  isPush,
  isRoll,
  MOST,
  NO_CHOICE,
  NO_SUCH_ROLL,
  PASS,
  pushedSeat,
  pushMove,
  SIX,
  type State,
  spacesOf,
  type Token,
  tokenOf,
} from './rules.ts';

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

export const notation: Notation = {
  unit: 'turn',
  hint: 'a roll or a choice, such as 3, 6 axe or 6 push 2',
  columns: ['roll', 'choice'],
  read,
  write: (moves) => moves.map(writeMove).join(' '),
  unfinished: CHOICE_MISSING,
};

function spaceName({ length }: RuleOptions, space: number): string {
  if (space < 0) return `${counted(-space, 'space')} behind Start`;
  return space === 0 ? 'Start' : space === length ? 'Escape' : `space ${space}`;
}

function namesWhere(
  before: State,
  after: State,
  name: Namer,
  test: (was: Token, now: Token, seat: number) => boolean,
): string {
  const seats = [...before.tokens.keys()].filter((seat) => test(tokenOf(before, seat), tokenOf(after, seat), seat));
  return listed(seats.map(name), 'and');
}

function runNews(rules: RuleOptions, before: State, roll: number, after: State, name: Namer): string {
  const from = tokenOf(before, before.turn).space;
  const to = tokenOf(after, before.turn).space;
  if (to === from)
    return `rolled ${roll} but needed exactly ${rules.length - from}, so stayed on ${spaceName(rules, from)}`;
  if (after.winner !== null) return `rolled ${roll}, escaped and won`;
  const knocked = namesWhere(before, after, name, (was, now) => now.space < was.space);
  const knock = knocked && `, knocking ${knocked} back to ${spaceName(rules, to - 1)}`;
  const leap = after.axe === before.axe ? '' : `; the axe space sent the Axe-Man to ${spaceName(rules, after.axe)}`;
  return `rolled ${roll} and ran to ${spaceName(rules, to)}${knock}${leap}`;
}

function choiceNews(rules: RuleOptions, choice: Move, after: State, name: Namer): string {
  if (isAxeMove(choice)) return `moved the Axe-Man to ${spaceName(rules, after.axe)}`;
  if (choice === PASS) return 'passed, having no legal choice';
  const seat = pushedSeat(choice);
  return `pushed ${name(seat)} back to ${spaceName(rules, tokenOf(after, seat).space)}`;
}

function step(rules: RuleOptions, before: State, moves: readonly Move[], after: State, name: Namer): string {
  const last = moves.at(-1) ?? PASS;
  const action = isRoll(last)
    ? runNews(rules, before, last, after, name)
    : `${moves[0] === SIX ? `rolled ${SIX} and ` : ''}${choiceNews(rules, last, after, name)}`;
  const caught = namesWhere(before, after, name, (was, now) => now.caught && !was.caught);
  const catches = caught && `, and the Axe-Man caught ${caught}`;
  return `${name(before.turn)} ${action}${catches}${after.free === 0 ? '; with nobody left, he won' : ''}.`;
}

export function describe(rules: RuleOptions): Descriptions<State> {
  return {
    label(move, name) {
      if (isPush(move)) return `Push ${name(pushedSeat(move))} back`;
      if (isAxeMove(move)) return `Move the Axe-Man ${counted(spacesOf(move), 'space')}`;
      return move === PASS ? 'Pass' : `Roll ${move}`;
    },
    turn: (before, moves, after, name) => step(rules, before, moves, after, name),
    position: ({ tokens, axe }, name) => [
      `The Axe-Man: ${spaceName(rules, axe)}`,
      ...tokens.map(({ space, caught }, seat) => `${name(seat)}: ${caught ? 'caught' : spaceName(rules, space)}`),
    ],
  };
}
