import { counted, listed } from '../../options/refusal.ts';
import type { Move } from '../../play/engine.ts';
import type { Descriptions, Namer } from '../../play/playable.ts';
import { isAxeMove, isPush, isRoll, PASS, pushedSeat, SIX, spacesOf } from './moves.ts';
import type { Rules } from './options.ts';
import { type State, type Token, tokenOf } from './rules.ts';

function spaceName({ length }: Rules, space: number): string {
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

function runNews(rules: Rules, before: State, roll: number, after: State, name: Namer): string {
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

function choiceNews(rules: Rules, choice: Move, after: State, name: Namer): string {
  if (isAxeMove(choice)) return `moved the Axe-Man to ${spaceName(rules, after.axe)}`;
  if (choice === PASS) return 'passed, having no legal choice';
  const seat = pushedSeat(choice);
  return `pushed ${name(seat)} back to ${spaceName(rules, tokenOf(after, seat).space)}`;
}

function step(rules: Rules, before: State, moves: readonly Move[], after: State, name: Namer): string {
  const last = moves.at(-1) ?? PASS;
  const action = isRoll(last)
    ? runNews(rules, before, last, after, name)
    : `${moves[0] === SIX ? `rolled ${SIX} and ` : ''}${choiceNews(rules, last, after, name)}`;
  const caught = namesWhere(before, after, name, (was, now) => now.caught && !was.caught);
  const catches = caught && `, and the Axe-Man caught ${caught}`;
  return `${name(before.turn)} ${action}${catches}${after.free === 0 ? '; with nobody left, he won' : ''}.`;
}

export function describe(rules: Rules): Descriptions<State> {
  return {
    label(move, name) {
      if (isPush(move)) return `Push ${name(pushedSeat(move))} back`;
      if (isAxeMove(move)) return `Move the Axe-Man ${counted(spacesOf(move), 'space')}`;
      return move === PASS ? 'Pass' : `Roll ${move}`;
    },
    step: (before, moves, after, name) => step(rules, before, moves, after, name),
    position: ({ tokens, axe }, name) => [
      `The Axe-Man: ${spaceName(rules, axe)}`,
      ...tokens.map(({ space, caught }, seat) => `${name(seat)}: ${caught ? 'caught' : spaceName(rules, space)}`),
    ],
  };
}
