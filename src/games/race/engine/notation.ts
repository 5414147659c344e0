/** A race in a record: a throw to a line, with its card, its answer and its choices after it. */
import type { Illegal, Move } from '../../../engine/engine.ts';
import type { Notation } from '../../../records/notation.ts';
import { listOf, message } from '../../../text/message.ts';
import { aimed, canThrow, choicesOf, doesOn, type Race } from './declaration.ts';
import { illegal, missingFrom, noSuchThrow } from './rules.ts';
import { readDoes, writeChoice, writeDoes } from './spelling.ts';
import {
  cardMove,
  choiceMove,
  choiceOf,
  facesOf,
  isCard,
  isThrow,
  PASS,
  RIGHT,
  rivalOf,
  rowOf,
  type State,
  throwMove,
  WRONG,
} from './state.ts';

const WORDS: ReadonlyMap<string, Move> = new Map([
  ['right', RIGHT],
  ['wrong', WRONG],
  ['pass', PASS],
]);

const THROW = /^(-?[\d.]+(?:(?: ?\+ ?| and | )[\d.]+)*)? ?(.*)$/;
/** Each later move of a line begins with a word of its own. */
const LATER_MOVES = / ?(?=\b(?:card ?\d|choose\b|right\b|wrong\b))|(?<=\b(?:card ?\d+|right|wrong)) /;
const PLAYER = /\b(?:player|p) ?(\d)\b/;

export function notationOf(race: Race): Notation {
  const { dice, cards } = race;
  const spelt = choicesOf(race);
  const [spellings, choices] = [[...spelt.keys()], [...spelt.values()]];

  function readChoice(words: string): Move | Illegal | null {
    const seat = Number(PLAYER.exec(words)?.[1] ?? 0) - 1;
    const does = readDoes(words.replace(/^choose /, '').replace(PLAYER, 'a rival'), race.chaser?.name);
    if (!does || choices.length === 0) return null;
    const choice = spellings.indexOf(writeDoes(doesOn(race.length, does).map(aimed)));
    return choice < 0 ? illegal('no-such-choice') : choiceMove(choice, seat);
  }

  function readLater(words: string): Move | Illegal | null {
    const row = /^card ?(\d+)$/.exec(words)?.[1];
    if (row === undefined) return WORDS.get(words) ?? readChoice(words);
    const isKnown = Number(row) >= 1 && Number(row) <= cards.length;
    return isKnown ? cardMove(Number(row) - 1) : illegal('no-such-card', { rows: cards.length });
  }

  function read(words: string): Move[] | Illegal | null {
    const [, thrown, rest = ''] = THROW.exec(words) ?? [];
    const faces = thrown?.split(/[^-\d.]+/).map(Number) ?? [];
    const later = rest.split(LATER_MOVES).filter(Boolean).map(readLater);
    // One number too many may be the line's own. Only a player who is out has a line with no throw.
    if (faces.length > dice.count || later.includes(null)) return null;
    if (faces.length === 0 && (later.length === 0 || !race.chaser?.outDoes.length)) return null;
    if (faces.length > 0 && !(faces.every(Number.isInteger) && canThrow(dice, faces))) return noSuchThrow(dice);
    const fault = later.find((move) => typeof move === 'object');
    return fault ?? [...(faces.length > 0 ? [throwMove(faces)] : []), ...(later as Move[])];
  }

  function write(move: Move): string {
    if (isThrow(move)) return facesOf(move).join(' ');
    if (isCard(move)) return `card ${rowOf(move) + 1}`;
    const [word] = [...WORDS].find(([, each]) => each === move) ?? [];
    return word ?? `choose ${writeChoice(choices[choiceOf(move)] ?? [], rivalOf(move))}`;
  }

  const sample = [2, 1, 2].slice(0, dice.count).join(' ');
  const [choice] = choices;
  const hints = [
    message('race-rules.record.throw', { count: dice.count, sample }),
    cards.length > 0 && message('race-rules.record.card', { sample }),
    race.wrong !== 'retry' && message('race-rules.record.answer', { sample }),
    !!choice && message('race-rules.record.choice', { sample, choice: writeChoice(choice, 1) }),
  ].filter((hint) => hint !== false);
  return {
    byRound: false,
    hint: message('race-rules.record.hints', { hints: listOf(hints, 'comma') }),
    columns: ['roll', 'card', ...(race.wrong === 'retry' ? [] : ['answer']), ...(choice ? ['choice'] : [])],
    read,
    write: (moves) => moves.map(write).join(' '),
    unfinished: (state) => missingFrom(choices, state as State),
  };
}
