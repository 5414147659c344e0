import type { Descriptions, Illegal, Move, Namer } from '../../../engine/engine.ts';
import type { Notation } from '../../../records/notation.ts';
import { counted, listed } from '../../../text/wording.ts';
import { placeOf, type Themed, type ThemeWords, WORDS, wordsFor } from '../words.ts';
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

const TURN = /^(-?\d*\.?\d+)? ?(?:(axe?(?: ?man)?|fox)(?: ?(\d+))?|push ?(?:player|p)? ?(\d+)|(pass))?$/;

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

function writeMove(move: Move, chaser: string): string {
  if (isPush(move)) return `push ${pushedSeat(move) + 1}`;
  if (isAxeMove(move)) return spacesOf(move) === 1 ? chaser : `${chaser} ${spacesOf(move)}`;
  return move === PASS ? 'pass' : String(move);
}

/** Every theme's words are read, and one theme's are written. */
function notationIn({ move }: ThemeWords): Notation {
  return {
    unit: 'turn',
    hint: `a roll or a choice, such as 3, 6 ${move} or 6 push 2`,
    columns: ['roll', 'choice'],
    read,
    write: (moves) => moves.map((each) => writeMove(each, move)).join(' '),
    unfinished: {
      code: 'choice-missing',
      reason: `a ${SIX} needs its choice on the same line, such as "${SIX} ${move}" or "${SIX} push 2"`,
    },
  };
}

export const notation = notationIn(WORDS.woods);

export function notationFor(options: Themed): Notation {
  return notationIn(wordsFor(options));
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

function runNews(rules: Themed, before: State, roll: number, after: State, name: Namer): string {
  const { chaser, special, arrived } = wordsFor(rules);
  const from = tokenOf(before, before.turn).space;
  const to = tokenOf(after, before.turn).space;
  if (to === from)
    return `rolled ${roll} but needed exactly ${rules.length - from}, so stayed on ${placeOf(rules, from)}`;
  if (after.winner !== null) return `rolled ${roll}, ${arrived} and won`;
  const knocked = namesWhere(before, after, name, (was, now) => now.space < was.space);
  const knock = knocked && `, knocking ${knocked} back to ${placeOf(rules, to - 1)}`;
  const leap = after.axe === before.axe ? '' : `; the ${special} sent the ${chaser} to ${placeOf(rules, after.axe)}`;
  return `rolled ${roll} and ran to ${placeOf(rules, to)}${knock}${leap}`;
}

function choiceNews(rules: Themed, choice: Move, after: State, name: Namer): string {
  if (isAxeMove(choice)) return `moved the ${wordsFor(rules).chaser} to ${placeOf(rules, after.axe)}`;
  if (choice === PASS) return 'passed, having no legal choice';
  const seat = pushedSeat(choice);
  return `pushed ${name(seat)} back to ${placeOf(rules, tokenOf(after, seat).space)}`;
}

function step(rules: Themed, before: State, moves: readonly Move[], after: State, name: Namer): string {
  const last = moves.at(-1) ?? PASS;
  const action = isRoll(last)
    ? runNews(rules, before, last, after, name)
    : `${moves[0] === SIX ? `rolled ${SIX} and ` : ''}${choiceNews(rules, last, after, name)}`;
  const caught = namesWhere(before, after, name, (was, now) => now.caught && !was.caught);
  const catches = caught && `, and the ${wordsFor(rules).chaser} caught ${caught}`;
  return `${name(before.turn)} ${action}${catches}${after.free === 0 ? '; with nobody left, he won' : ''}.`;
}

export function describe(rules: Themed): Descriptions<State> {
  const { chaser } = wordsFor(rules);
  return {
    label(move, name) {
      if (isPush(move)) return `Push ${name(pushedSeat(move))} back`;
      if (isAxeMove(move)) return `Move the ${chaser} ${counted(spacesOf(move), 'space')}`;
      return move === PASS ? 'Pass' : `Roll ${move}`;
    },
    turn: (before, moves, after, name) => step(rules, before, moves, after, name),
    position: ({ tokens, axe }, name) => [
      `The ${chaser}: ${placeOf(rules, axe)}`,
      ...tokens.map(({ space, caught }, seat) => `${name(seat)}: ${caught ? 'caught' : placeOf(rules, space)}`),
    ],
  };
}
