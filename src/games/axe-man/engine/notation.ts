import type { Descriptions, Illegal, Move, Namer } from '../../../engine/engine.ts';
import type { Notation } from '../../../records/notation.ts';
import { listOf, type Message, message } from '../../../text/message.ts';
import type { Options, RuleOptions } from '../options.ts';
import { placeOf } from '../words.ts';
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

const CHASER_WORDS = { woods: 'axe', meadow: 'fox' };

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
    return { code: 'no-such-player', reason: message('axe-man.illegal.player-zero') };
  }
  return [...rolled, pushMove(Number(player) - 1)];
}

function writeMove(move: Move, chaser: string): string {
  if (isPush(move)) return `push ${pushedSeat(move) + 1}`;
  if (isAxeMove(move)) return spacesOf(move) === 1 ? chaser : `${chaser} ${spacesOf(move)}`;
  return move === PASS ? 'pass' : String(move);
}

/** Every theme's word for moving the chaser is read, and one theme's is written. */
export function notationFor({ theme = 'woods' }: Partial<Options>): Notation {
  return {
    byRound: false,
    hint: message('axe-man.record-hint'),
    columns: ['roll', 'choice'],
    read,
    write: (moves) => moves.map((move) => writeMove(move, CHASER_WORDS[theme])).join(' '),
    unfinished: () => ({ code: 'choice-missing', reason: message('axe-man.illegal.choice-missing') }),
  };
}

export const notation = notationFor({});

function turnEvent(rules: RuleOptions, before: State, moves: readonly Move[], after: State, name: Namer): Message {
  const namesWhere = (test: (was: Token, now: Token) => boolean): Message[] =>
    before.tokens.flatMap((was, seat) => (test(was, tokenOf(after, seat)) ? name(seat) : []));
  const placeNow = (seat: number): Message => placeOf(rules, tokenOf(after, seat).space);
  const move = moves.at(-1) ?? PASS;
  const caught = namesWhere((was, now) => now.caught && !was.caught);
  const turn = {
    name: name(before.turn),
    rolled: moves[0] === SIX,
    chaser: placeOf(rules, after.axe),
    catches: caught.length,
    caught: listOf(caught, 'and'),
    free: after.free,
  };
  if (move === PASS) return message('axe-man.event.passed', turn);
  if (isAxeMove(move)) return message('axe-man.event.moved-chaser', turn);
  if (isPush(move)) {
    return message('axe-man.event.pushed', { ...turn, rival: name(pushedSeat(move)), to: placeNow(pushedSeat(move)) });
  }

  const run = { ...turn, roll: move, to: placeNow(before.turn) };
  const from = tokenOf(before, before.turn).space;
  if (from + move > rules.length) return message('axe-man.event.stayed', { ...run, needed: rules.length - from });
  if (after.winner !== null) return message('axe-man.event.won', run);
  const knocked = namesWhere((was, now) => now.space < was.space);
  return message('axe-man.event.ran', {
    ...run,
    knocks: knocked.length,
    knocked: listOf(knocked, 'and'),
    back: placeOf(rules, from + move - 1),
    leapt: after.axe !== before.axe,
  });
}

export function describe(rules: RuleOptions): Descriptions<State> {
  return {
    label(move, name) {
      if (isPush(move)) return message('axe-man.move.push', { name: name(pushedSeat(move)) });
      if (isAxeMove(move)) return message('axe-man.move.chaser', { spaces: spacesOf(move) });
      return move === PASS ? message('axe-man.move.pass') : message('axe-man.move.roll', { roll: move });
    },
    turn: (before, moves, after, name) => [turnEvent(rules, before, moves, after, name)],
    position: ({ tokens, axe }, name) => [
      message('axe-man.position.chaser', { place: placeOf(rules, axe) }),
      ...tokens.map(({ space, caught }, seat) =>
        message('axe-man.position.runner', { name: name(seat), caught, place: placeOf(rules, space) }),
      ),
    ],
  };
}
