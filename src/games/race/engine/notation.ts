/** A race in words: a throw to a line of a record, and a sentence on what it did. */

import type { Descriptions, Illegal, Move } from '../../../engine/engine.ts';
import type { Notation } from '../../../records/notation.ts';
import { english } from '../../../text/english.ts';
import { verbatim } from '../../../text/message.ts';
import { counted, listed } from '../../../text/wording.ts';
import type { Dice } from '../options.ts';
import { canThrow, type Race, spaceName } from './declaration.ts';
import type { Effect } from './effects.ts';
import {
  CARD_MISSING,
  cardMove,
  facesOf,
  isCard,
  isContested,
  noSuchCard,
  noSuchThrow,
  type Runner,
  rowOf,
  runnerOf,
  type State,
  throwMove,
} from './rules.ts';

function writeMove(move: Move): string {
  return isCard(move) ? `card ${rowOf(move) + 1}` : facesOf(move).join(' ');
}

/** `rows` is how many the Cards table has. */
export function notationOf(dice: Dice, rows: number): Notation {
  const sample = [2, 1, 2].slice(0, dice.count).join(' ');
  const card = rows > 0 ? `, or ${sample} card 1 where it draws a card` : '';
  return {
    byRound: false,
    hint: verbatim(`${dice.count > 1 ? 'what each die shows' : 'the throw'}, such as ${sample}${card}`),
    columns: ['roll', 'card'],
    read(words): Move[] | Illegal | null {
      const [, thrown, row] = /^(-?[\d.]+(?:(?: ?\+ ?| and | )[\d.]+)*)(?: ?card ?(\d+))?$/.exec(words) ?? [];
      const faces = thrown?.split(/[^-\d.]+/).map(Number) ?? [];
      // One number too many may be the line's own.
      if (faces.length === 0 || faces.length > dice.count) return null;
      if (!faces.every(Number.isInteger) || !canThrow(dice, faces)) return noSuchThrow(dice);
      if (row === undefined) return [throwMove(faces)];
      return Number(row) < 1 || Number(row) > rows ? noSuchCard(rows) : [throwMove(faces), cardMove(Number(row) - 1)];
    },
    write: (moves) => moves.map(writeMove).join(' '),
    unfinished: CARD_MISSING,
  };
}

/** "space 7 (Reeds)" */
function placeOf(race: Race, space: number): string {
  const says = race.rows[space]?.says;
  return `${spaceName(race, space)}${says ? ` (${says})` : ''}`;
}

function hopNews(effect: Effect | null | undefined, from: number, to: number): string {
  if (effect?.kind === 'again') return 'moved again to';
  return `went ${to < from ? 'back' : 'on'} to`;
}

/** Each landing in turn, with the card where it was drawn, and the effect that was met last. */
function journeyNews(race: Race, { trail }: State, card: Move | undefined): { news: string[]; last?: Effect | null } {
  const news: string[] = [];
  let last: Effect | null | undefined;
  let drawn = card;
  for (const [index, space] of trail.entries()) {
    news.push(`${index === 0 ? 'moved to' : hopNews(last, trail[index - 1] ?? 0, space)} ${placeOf(race, space)}`);
    last = race.effects[space];
    if (last?.kind !== 'card' || drawn === undefined) continue;
    news.push(`drew “${race.declaration.cards[rowOf(drawn)]?.says}”`);
    [last, drawn] = [race.cards[rowOf(drawn)], undefined];
  }
  return { news, last };
}

function endingNews(
  race: Race,
  before: State,
  after: State,
  last: Effect | null | undefined,
  name: (seat: number) => string,
): string[] {
  const { turn } = before;
  const end = after.trail.at(-1) ?? 0;
  if (after.outcome?.result === 'win') return ['won'];
  const there = [...before.runners.keys()].filter((seat) => seat !== turn && runnerOf(before, seat).space === end);
  const rivals = isContested(race, end) ? there : [];
  const names = (seats: number[]): string => listed(seats.map(name), 'and');
  const [rival] = rivals;
  if (rival !== undefined && race.meeting === 'blocked') {
    return [`found ${names(rivals)} there`, `went back to ${spaceName(race, runnerOf(after, turn).space)}`];
  }
  const freed = there.filter((seat) => runnerOf(before, seat).waiting);
  return [
    ...(rival === undefined ? [] : [`sent ${names(rivals)} to ${spaceName(race, runnerOf(after, rival).space)}`]),
    ...(freed.length > 0 ? [`freed ${names(freed)}`] : []),
    ...(last?.kind === 'wait' ? ['had to wait'] : []),
    ...(last?.kind === 'miss' ? [`lost ${counted(last.amount, 'turn')}`] : []),
    ...(last?.kind === 'roll' ? ['earned another throw'] : []),
  ];
}

function turnNews(
  race: Race,
  before: State,
  [thrown = 0, card]: readonly Move[],
  after: State,
  name: (seat: number) => string,
): string {
  const threw = `threw ${facesOf(thrown).join(' + ')}`;
  const from = runnerOf(before, before.turn).space;
  if (after.trail.length === 0) {
    return `${name(before.turn)} ${threw} but needed exactly ${race.length - from}, so stayed on ${spaceName(race, from)}.`;
  }
  const { news, last } = journeyNews(race, after, card);
  const bounced = race.finish === 'bounce' && from + after.total > race.length && after.bounced;
  const all = [
    threw,
    ...(bounced ? ['bounced off Finish'] : []),
    ...news,
    ...endingNews(race, before, after, last, name),
  ];
  const stuck = after.outcome?.result === 'draw' ? '; with everyone waiting, the game was stuck' : '';
  return `${name(before.turn)} ${listed(all, 'and')}${stuck}.`;
}

/** "space 7, to miss 1 turn" */
export function standingOf(race: Race, { space, misses, waiting }: Runner): string {
  const held = waiting ? ', waiting' : misses > 0 ? `, to miss ${counted(misses, 'turn')}` : '';
  return `${spaceName(race, space)}${held}`;
}

export function describe(race: Race): Descriptions<State> {
  return {
    label: (move) => verbatim(isCard(move) ? `Card ${rowOf(move) + 1}` : `Throw ${facesOf(move).join(' + ')}`),
    turn: (before, moves, after, name) => [
      verbatim(turnNews(race, before, moves, after, (seat) => english(name(seat)))),
    ],
    position: ({ runners }, name) =>
      runners.map((runner, seat) => verbatim(`${english(name(seat))}: ${standingOf(race, runner)}`)),
  };
}
