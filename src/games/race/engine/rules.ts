/** A race's rules: a throw, the spaces and the card that it sets off, and the meeting where it ends. */

import { type Engine, GAME_OVER, type Illegal, type Move, type Outcome } from '../../../engine/engine.ts';
import { verbatim } from '../../../text/message.ts';
import { counted } from '../../../text/wording.ts';
import { type Dice, diceInWords } from '../options.ts';
import { canThrow, type Race } from './declaration.ts';
import type { Effect } from './effects.ts';

/** A token on its way, in the course of one throw. */
export interface Journey {
  space: number;
  /** The dice, added up. */
  total: number;
  /** Whether it has bounced off Finish. */
  bounced: boolean;
}

export interface Runner {
  space: number;
  /** Turns still to be missed. */
  misses: number;
  waiting: boolean;
}

export interface State extends Journey {
  runners: Runner[];
  turn: number;
  /** Whether the throw is waiting for its card. */
  drawing: boolean;
  outcome: Outcome | null;
  /** The seat that threw last, where its token began, and each space that it landed on, in order. With too high a throw there are none. */
  thrower: number;
  from: number;
  trail: number[];
}

// A throw holds each die's face in five bits. A card is its row of the table, from 0, above all the throws.
const MOST_FACE = 31;
const CARD = 1 << 15;

export const throwMove = (faces: readonly number[]): Move => faces.reduceRight((move, face) => (move << 5) | face, 0);
export const facesOf = (move: Move): number[] => [0, 5, 10].map((bit) => (move >> bit) & MOST_FACE).filter(Boolean);
export const totalOf = (move: Move): number => (move & MOST_FACE) + ((move >> 5) & MOST_FACE) + (move >> 10);
export const cardMove = (row: number): Move => CARD + row;
export const isCard = (move: Move): boolean => move >= CARD;
export const rowOf = (move: Move): number => move - CARD;

/** Every way that the dice can fall. */
export function throwsOf({ count, sides }: Dice): Move[] {
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  if (count === 1) return faces;
  return throwsOf({ count: count - 1, sides }).flatMap((rest) => faces.map((face) => (rest << 5) | face));
}

/** Where each throw leads that goes straight to a space from Start. */
export function openingsOf({ dice, openers }: Race): Map<Move, number> {
  const spaces = new Map(openers.map(({ faces, space }) => [throwMove(faces), space]));
  const openings = new Map<Move, number>();
  for (const move of spaces.size > 0 ? throwsOf(dice) : []) {
    const space = spaces.get(throwMove(facesOf(move).sort((a, b) => a - b)));
    if (space !== undefined) openings.set(move, space);
  }
  return openings;
}

/** Moves on or back, under the rule for Finish. False if the token must stay. */
export function advance({ length, finish }: Race, journey: Journey, steps: number): boolean {
  const space = journey.space + steps;
  if (space > length && finish === 'exact') return false;
  const bounces = space > length && finish === 'bounce';
  journey.space = Math.max(0, bounces ? 2 * length - space : Math.min(space, length));
  journey.bounced ||= bounces;
  return true;
}

/** Moves as an effect says. True if the token has landed again, so that the space where it is acts in its turn. */
export function carry(race: Race, journey: Journey, effect: Effect | null | undefined): boolean {
  switch (effect?.kind) {
    case 'go':
      journey.space = effect.amount;
      return true;
    case 'forward':
      return advance(race, journey, effect.amount);
    case 'back':
      return advance(race, journey, -effect.amount);
    case 'again':
      return advance(race, journey, journey.bounced ? -journey.total : journey.total);
    default:
      return false;
  }
}

/** Whether the rule for a meeting applies on a space. */
export function isContested({ meeting, length, effects }: Race, space: number): boolean {
  return meeting !== 'share' && space > 0 && space < length && effects[space]?.kind !== 'wait';
}

export function runnerOf({ runners }: State, seat: number): Runner {
  return runners[seat] as Runner;
}

const STUCK: Outcome = { result: 'draw' };

function passTurn(state: State): void {
  const { runners } = state;
  if (runnerOf(state, state.turn).waiting && runners.every(({ waiting }) => waiting)) {
    state.outcome = STUCK;
    return;
  }
  for (;;) {
    state.turn = (state.turn + 1) % runners.length;
    const next = runnerOf(state, state.turn);
    if (next.misses > 0) next.misses--;
    else if (!next.waiting) return;
  }
}

/** Deals with the rivals where a throw ends. False if they block the thrower, who is still where the throw began. */
function meet({ meeting }: Race, { runners, space }: State, thrower: Runner): boolean {
  for (const rival of runners) {
    if (rival === thrower || rival.space !== space) continue;
    if (meeting === 'blocked') return false;
    rival.space = meeting === 'bump' ? space - 1 : meeting === 'home' ? 0 : thrower.space;
    rival.misses = 0;
  }
  return true;
}

/** Ends a throw. `effect` is the last that it met, which did not move the token. */
function settle(race: Race, state: State, effect: Effect | null | undefined): void {
  const { space, turn } = state;
  const runner = runnerOf(state, turn);
  if (!isContested(race, space) || meet(race, state, runner)) {
    runner.space = space;
    if (space === race.length) state.outcome = { result: 'win', winner: turn };
    if (space === race.length || effect?.kind === 'roll') return;
    if (effect?.kind === 'miss') runner.misses = effect.amount;
    if (effect?.kind === 'wait')
      for (const each of state.runners) if (each.space === space) each.waiting = each === runner;
  }
  passTurn(state);
}

/** The token has landed. Each space acts in turn, until one leaves it there or calls for the throw's one card. */
function land(race: Race, state: State, drawn: boolean): void {
  do state.trail.push(state.space);
  while (carry(race, state, race.effects[state.space]));
  const effect = race.effects[state.space];
  state.drawing = effect?.kind === 'card' && !drawn;
  if (!state.drawing) settle(race, state, effect);
}

export function noSuchThrow(dice: Dice): Illegal {
  return { code: 'no-such-roll', reason: verbatim(`the game is played with ${diceInWords(dice)}`) };
}

export function noSuchCard(rows: number): Illegal {
  return { code: 'no-such-card', reason: verbatim(`the Cards table has ${counted(rows, 'row')}, numbered from 1`) };
}

export const CARD_MISSING: Illegal = {
  code: 'card-missing',
  reason: verbatim('that throw draws a card, so write the card’s number after it, such as "card 1"'),
};
const NO_CARD: Illegal = { code: 'no-card', reason: verbatim('no card is drawn here, and a throw draws one at most') };

/** The race must have no loop, or a throw would never end. */
export function engine(race: Race): Engine<State> {
  const throws = throwsOf(race.dice);
  const openings = openingsOf(race);
  // A row is listed once for each copy, which makes it that much likelier.
  const deck = race.declaration.cards.flatMap(({ copies }, row) => new Array<Move>(copies).fill(cardMove(row)));

  function playThrow(state: State, move: Move): void {
    state.from = runnerOf(state, state.turn).space;
    state.space = state.from;
    state.total = totalOf(move);
    state.bounced = false;
    state.thrower = state.turn;
    state.trail = [];
    const opening = state.space === 0 ? openings.get(move) : undefined;
    if (opening !== undefined) state.space = opening;
    if (opening !== undefined || advance(race, state, state.total)) land(race, state, false);
    else passTurn(state);
  }

  function playCard(state: State, move: Move): void {
    const effect = race.cards[rowOf(move)];
    state.drawing = false;
    if (carry(race, state, effect)) land(race, state, true);
    else settle(race, state, effect);
  }

  return {
    seats: race.players,
    start() {
      const runners: Runner[] = [];
      for (let seat = 0; seat < race.players; seat++) runners.push({ space: 0, misses: 0, waiting: false });
      return {
        runners,
        turn: 0,
        drawing: false,
        outcome: null,
        space: 0,
        total: 0,
        bounced: false,
        thrower: 0,
        from: 0,
        trail: [],
      };
    },
    copy: (state) => ({ ...state, runners: state.runners.map((each) => ({ ...each })), trail: [...state.trail] }),
    turn: ({ turn }) => turn,
    midTurn: ({ drawing }) => drawing,
    seenBy: (state) => state,
    isChance: ({ outcome }) => !outcome,
    moves: ({ outcome, drawing }) => (outcome ? [] : drawing ? deck : throws),
    judge({ outcome, drawing }, move) {
      if (outcome) return GAME_OVER;
      if (move < 0) return { code: 'no-draw', reason: verbatim('a race cannot be agreed drawn') };
      if (isCard(move) !== drawing) return drawing ? CARD_MISSING : NO_CARD;
      if (drawing) return deck.includes(move) ? null : noSuchCard(race.cards.length);
      const faces = facesOf(move);
      return canThrow(race.dice, faces) && throwMove(faces) === move ? null : noSuchThrow(race.dice);
    },
    play: (state, move) => (isCard(move) ? playCard(state, move) : playThrow(state, move)),
    outcome: ({ outcome }) => outcome,
    key: ({ runners, turn, drawing, space, total, bounced }) =>
      JSON.stringify([runners, turn, drawing && [space, total, bounced]]),
  };
}
