import { DRAW, type Engine, GAME_OVER, type Illegal, type Move, type Outcome } from '../../../engine/engine.ts';
import { message } from '../../../text/message.ts';
import type { RuleOptions } from '../options.ts';

/** The die's highest face, which gives a choice in place of a run. */
export const SIX = 6;

// A roll is its own number. The choices lie in bands above.
export const PASS: Move = 10;
const AXE = 100;
const PUSH = 200;

/** The largest number that fits in a band. No option comes near it. */
export const MOST = 99;

export const axeMove = (spaces: number): Move => AXE + spaces;
export const pushMove = (seat: number): Move => PUSH + seat;

export const isRoll = (move: Move): boolean => move >= 1 && move <= SIX;
export const isAxeMove = (move: Move): boolean => move >= AXE && move < PUSH;
export const isPush = (move: Move): boolean => move >= PUSH;

export const spacesOf = (move: Move): number => move - AXE;
export const pushedSeat = (move: Move): number => move - PUSH;

export interface Token {
  /** Start is 0 and Escape is `length`. A caught token has left the board, and this is where it was caught. */
  space: number;
  caught: boolean;
}

/** A six is two moves: the roll, then the choice. */
export interface State {
  /** One for each seat. */
  tokens: Token[];
  /** The Axe-Man's space. */
  axe: number;
  /** How many tokens are not caught. */
  free: number;
  turn: number;
  /** Whether the seat to move has a choice to make, after a six or because it is caught. */
  choosing: boolean;
  winner: number | null;
}

/** The space where the Axe-Man begins. */
export function axeStartSpace({ axeStart, length, headStart }: RuleOptions): number {
  return axeStart === 'middle' ? Math.floor(length / 2) : -headStart;
}

/** The track's lowest space: the Axe-Man's own when he starts behind, and otherwise Start. */
export function firstSpace(rules: RuleOptions): number {
  return Math.min(0, axeStartSpace(rules));
}

export function isAxeSpace({ axeEvery, length }: RuleOptions, space: number): boolean {
  return axeEvery > 0 && space > 0 && space < length && space % axeEvery === 0;
}

/** The most spaces that a choice can move the Axe-Man now: he never enters Escape. */
export function longestStride({ stride, length }: Pick<RuleOptions, 'stride' | 'length'>, { axe }: State): number {
  return Math.min(stride, length - 1 - axe);
}

export function tokenOf({ tokens }: State, seat: number): Token {
  return tokens[seat] as Token;
}

export function canPush(state: State, seat: number): boolean {
  const { space, caught } = tokenOf(state, seat);
  return seat !== state.turn && !caught && space > state.axe;
}

const ROLLS: readonly Move[] = [1, 2, 3, 4, 5, SIX];

export const NO_SUCH_ROLL: Illegal = { code: 'no-such-roll', reason: message('axe-man.illegal.no-such-roll') };
export const NO_CHOICE: Illegal = {
  code: 'must-roll',
  reason: message('axe-man.illegal.must-roll'),
};

function catchToken(state: State, token: Token): void {
  if (token.space !== state.axe || token.caught) return;
  token.caught = true;
  state.free--;
}

function moveBack(state: State, token: Token): void {
  token.space--;
  catchToken(state, token);
}

// Here and in the bots, loops count seats: a playtest spends its time in them, and `for…of` is measurably slower.
function moveAxe(state: State, space: number): void {
  state.axe = space;
  for (let seat = 0; seat < state.tokens.length; seat++) catchToken(state, tokenOf(state, seat));
}

function run(rules: RuleOptions, state: State, roll: number): void {
  const runner = tokenOf(state, state.turn);
  const space = runner.space + roll;
  if (space > rules.length) return;
  for (let seat = 0; seat < state.tokens.length; seat++) {
    const token = tokenOf(state, seat);
    if (token.space === space && !token.caught) moveBack(state, token);
  }
  runner.space = space;
  if (space === rules.length) state.winner = state.turn;
  catchToken(state, runner);
  if (isAxeSpace(rules, space) && !runner.caught) moveAxe(state, Math.min(state.axe + rules.leap, rules.length - 1));
}

function choices(rules: RuleOptions, state: State): Move[] {
  const moves: Move[] = [];
  for (let spaces = 1; spaces <= longestStride(rules, state); spaces++) moves.push(axeMove(spaces));
  for (let seat = 0; seat < rules.players; seat++) if (canPush(state, seat)) moves.push(pushMove(seat));
  return moves.length > 0 ? moves : [PASS];
}

function judgePush({ players }: RuleOptions, state: State, seat: number): Illegal | null {
  const player = seat + 1;
  if (seat >= players) {
    return { code: 'no-such-player', reason: message('axe-man.illegal.no-such-player', { player, players }) };
  }
  if (canPush(state, seat)) return null;
  if (seat === state.turn) return { code: 'push-self', reason: message('axe-man.illegal.push-self', { player }) };
  return tokenOf(state, seat).caught
    ? { code: 'push-caught', reason: message('axe-man.illegal.push-caught', { player }) }
    : { code: 'push-behind', reason: message('axe-man.illegal.push-behind', { player }) };
}

function judgeChoice(rules: RuleOptions, state: State, move: Move): Illegal | null {
  if (isPush(move)) return judgePush(rules, state, pushedSeat(move));
  if (choices(rules, state).includes(move)) return null;
  if (!isAxeMove(move)) return { code: 'must-choose', reason: message('axe-man.illegal.no-passing') };
  if (spacesOf(move) < 1 || spacesOf(move) > rules.stride) {
    return { code: 'wrong-stride', reason: message('axe-man.illegal.wrong-stride', { stride: rules.stride }) };
  }
  return { code: 'axe-enters-escape', reason: message('axe-man.illegal.enters-goal') };
}

const isOver = ({ winner, free }: State): boolean => winner !== null || free === 0;

function outcome({ winner, free }: State): Outcome | null {
  if (winner !== null) return { result: 'win', winner };
  return free === 0 ? { result: 'loss' } : null;
}

function judge(rules: RuleOptions, state: State, move: Move): Illegal | null {
  if (isOver(state)) return GAME_OVER;
  if (move === DRAW) return { code: 'no-draw', reason: message('axe-man.illegal.no-draw') };
  if (!isRoll(move) && move < PASS) return NO_SUCH_ROLL;
  if (!state.choosing) return isRoll(move) ? null : NO_CHOICE;
  if (!isRoll(move)) return judgeChoice(rules, state, move);
  const player = state.turn + 1;
  return tokenOf(state, state.turn).caught
    ? { code: 'caught-cannot-roll', reason: message('axe-man.illegal.caught-cannot-roll', { player }) }
    : { code: 'must-choose', reason: message('axe-man.illegal.must-choose', { player }) };
}

function start(rules: RuleOptions): State {
  const tokens: Token[] = [];
  while (tokens.length < rules.players) tokens.push({ space: 0, caught: false });
  return { tokens, axe: axeStartSpace(rules), free: rules.players, turn: 0, choosing: false, winner: null };
}

export function engine(options: RuleOptions): Engine<State> {
  // Every engine reads its rules from an object of one shape, which keeps a search over many settings fast.
  const { length, players, axeStart, headStart, stride, axeEvery, leap } = options;
  const rules: RuleOptions = { length, players, axeStart, headStart, stride, axeEvery, leap };

  function play(state: State, move: Move): void {
    if (move === SIX) {
      state.choosing = true;
      return;
    }
    if (isRoll(move)) run(rules, state, move);
    else if (isPush(move)) moveBack(state, tokenOf(state, pushedSeat(move)));
    else if (isAxeMove(move)) moveAxe(state, state.axe + spacesOf(move));
    state.turn = state.turn + 1 === players ? 0 : state.turn + 1;
    state.choosing = tokenOf(state, state.turn).caught;
  }

  return {
    seats: players,
    start: () => start(rules),
    copy: (state) => ({ ...state, tokens: state.tokens.map(({ space, caught }) => ({ space, caught })) }),
    turn: (state) => state.turn,
    midTurn: (state) => state.choosing && !tokenOf(state, state.turn).caught,
    seenBy: (state) => state,
    isChance: (state) => !state.choosing,
    moves: (state) => (isOver(state) ? [] : state.choosing ? choices(rules, state) : ROLLS),
    judge: (state, move) => judge(rules, state, move),
    play,
    outcome,
    key: ({ tokens, axe, turn, choosing }) =>
      `${tokens.map(({ space, caught }) => (caught ? 'x' : space)).join()} ${axe} ${turn}${choosing ? '?' : ''}`,
  };
}
