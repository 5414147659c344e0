/** A race as an engine: its start, and the moves that are legal. `turn.ts` has what they do. */
import { type Engine, GAME_OVER, type Illegal, type Move } from '../../../engine/engine.ts';
import { listOf, message, type Slots } from '../../../text/message.ts';
import type { Code } from '../../../text/topics.ts';
import { type Dice, diceInWords } from '../options.ts';
import { canThrow, choicesOf, type Race } from './declaration.ts';
import type { Does } from './effects.ts';
import { writeChoice } from './spelling.ts';
import {
  cardMove,
  choiceOf,
  facesOf,
  isCard,
  isChoice,
  isThrow,
  PASS,
  RIGHT,
  type Runner,
  rivalOf,
  type State,
  throwMove,
  throwsOf,
  WRONG,
} from './state.ts';
import { playerOf } from './turn.ts';

type IllegalCode<Each> = Each extends `race-rules.illegal.${infer Key}` ? Key : never;

export function illegal(code: IllegalCode<Code>, values?: Slots): Illegal {
  return { code, reason: message(`race-rules.illegal.${code}`, values) };
}

export const noSuchThrow = (dice: Dice): Illegal => illegal('no-such-roll', { dice: diceInWords(dice) });

function startOf({ players, chaser }: Race): State {
  const runners: Runner[] = [];
  for (let seat = 0; seat < players; seat++)
    runners.push({ space: 0, misses: 0, waiting: false, out: false, throws: 0, hasChosen: false });
  return {
    runners,
    chaser: chaser?.start ?? 0,
    turn: 0,
    phase: 'throw',
    outcome: null,
    space: 0,
    total: 0,
    bounced: false,
    effects: [],
    next: 0,
    rival: -1,
    chains: true,
    landed: false,
    meets: false,
    throwsAgain: false,
    card: -1,
    pending: [],
    offered: [],
    thrower: 0,
    from: 0,
    trail: [],
    walked: 0,
    catches: [],
  };
}

/** Field by field, since V8 gives a spread's result a shape of its own, and two shapes would slow every playtest. */
function copyOf(state: State): State {
  return {
    runners: state.runners.map(({ space, misses, waiting, out, throws, hasChosen }) => {
      return { space, misses, waiting, out, throws, hasChosen };
    }),
    chaser: state.chaser,
    turn: state.turn,
    phase: state.phase,
    outcome: state.outcome,
    space: state.space,
    total: state.total,
    bounced: state.bounced,
    effects: state.effects,
    next: state.next,
    rival: state.rival,
    chains: state.chains,
    landed: state.landed,
    meets: state.meets,
    throwsAgain: state.throwsAgain,
    card: state.card,
    pending: state.pending,
    offered: state.offered,
    thrower: state.thrower,
    from: state.from,
    trail: state.trail,
    walked: state.walked,
    catches: state.catches,
  };
}

const isMidTurn = ({ phase }: State): boolean => phase !== 'throw' && phase !== 'out';

function keyOf(state: State): string {
  const { runners, chaser, turn, phase, effects, next } = state;
  const standings = runners.map(({ space, misses, waiting, out }) => (out ? 'out' : [space, misses, waiting]));
  if (!isMidTurn(state)) return JSON.stringify([standings, chaser, turn]);
  const { from, total, bounced, chains, meets, throwsAgain, card, pending } = state;
  const journey = [from, total, bounced, chains, meets, throwsAgain, card, phase !== 'card' && pending];
  return JSON.stringify([standings, chaser, turn, phase, effects.slice(next), journey]);
}

/** What is still to be written of a turn that is under way, or that a line has got wrong. */
export function missingFrom(choices: Does, { phase, offered }: State): Illegal {
  if (phase === 'card') return illegal('card-missing');
  if (phase === 'answer') return illegal('answer-missing');
  const lines = offered.map((move) =>
    move === PASS ? '"pass"' : `"choose ${writeChoice(choices[choiceOf(move)] ?? [], rivalOf(move))}"`,
  );
  return illegal(phase === 'out' ? 'caught-cannot-roll' : 'must-choose', { choices: listOf(lines, 'or') });
}

/** The race must have no loop, or a throw would never end. */
export function engine(race: Race): Engine<State> {
  const throws = throwsOf(race.dice);
  const choices = [...choicesOf(race).values()];
  // A move that is listed twice is twice as likely.
  const deck = race.declaration.cards.flatMap(({ copies }, row) => new Array<Move>(copies).fill(cardMove(row)));
  const answers = Array.from({ length: 100 }, (_, index) => (index < race.right ? RIGHT : WRONG));

  function judge(state: State, move: Move): Illegal | null {
    const { outcome, phase, offered } = state;
    if (outcome) return GAME_OVER;
    if (move < 0) return illegal('no-draw');
    if (phase === 'throw') {
      if (!isThrow(move)) {
        return illegal(isCard(move) ? 'no-card' : isChoice(move) || move === PASS ? 'must-roll' : 'no-answer');
      }
      const faces = facesOf(move);
      return canThrow(race.dice, faces) && throwMove(faces) === move ? null : noSuchThrow(race.dice);
    }
    if (phase === 'card' && isCard(move)) {
      return deck.includes(move) ? null : illegal('no-such-card', { rows: race.cards.length });
    }
    const isLegal = phase === 'answer' ? move === RIGHT || move === WRONG : phase !== 'card' && offered.includes(move);
    return isLegal ? null : missingFrom(choices, state);
  }

  return {
    seats: race.players,
    start: () => startOf(race),
    copy: copyOf,
    turn: ({ turn }) => turn,
    midTurn: isMidTurn,
    seenBy: (state) => state,
    isChance: ({ outcome, phase }) => !outcome && phase !== 'choice' && phase !== 'out',
    moves({ outcome, phase, offered }) {
      if (outcome !== null) return [];
      return phase === 'throw' ? throws : phase === 'card' ? deck : phase === 'answer' ? answers : offered;
    },
    judge,
    play: playerOf(race),
    outcome: ({ outcome }) => outcome,
    key: keyOf,
  };
}
