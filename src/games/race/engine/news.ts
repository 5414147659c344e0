/** A race in words: a sentence for each thing that a turn did, and where everyone stands. */
import type { Descriptions, Move, Namer } from '../../../engine/engine.ts';
import { plainText, type TextRun } from '../../../rulebook/page.ts';
import { type Message, message } from '../../../text/message.ts';
import { chaserCalled, chaserName, choiceInWords, spaceInWords } from '../words.ts';
import { askedIn, choicesOf, type DeclaredRow, type Race } from './declaration.ts';
import { engine } from './rules.ts';
import {
  choiceOf,
  facesOf,
  isCard,
  isChoice,
  isThrow,
  PASS,
  RIGHT,
  type Runner,
  rivalOf,
  rowOf,
  type State,
  totalOf,
} from './state.ts';
import { playerOf, type RaceEvent } from './turn.ts';

const losesMeaning = ({ script, struck, picture, text }: TextRun): boolean =>
  !!(script || struck || picture) || text.includes('\n');

/** A row's words, unless they would be wrong as plain text, as 2³ would. */
function quotable(row: DeclaredRow | null | undefined): string {
  const runs = row ? askedIn(row) : [];
  return runs.some(losesMeaning) ? '' : plainText(runs);
}

/** "space 7 (Reeds)" */
function placeOf(race: Race, space: number): Message {
  const [place, says] = [spaceInWords(race, space), quotable(race.rows[space])];
  return says ? message('race-rules.news.place', { place, says }) : place;
}

const facesIn = (move: Move): string => facesOf(move).join(' + ');

/** A throw is told together with the move that it made, if it made one. */
function throwNews(race: Race, move: Move, name: Message, next: RaceEvent | undefined): Message {
  const thrown = { name, faces: facesIn(move) };
  if (next?.kind === 'held') {
    const { space } = next;
    return message('race-rules.news.held', {
      ...thrown,
      needed: race.length - space,
      place: spaceInWords(race, space),
    });
  }
  if (next?.kind !== 'threw') return message('race-rules.news.threw', thrown);
  const bounced = race.finish === 'bounce' && next.from + totalOf(move) > race.length;
  return message(`race-rules.news.${bounced ? 'bounced' : 'moved'}`, { ...thrown, place: placeOf(race, next.to) });
}

function moveNews(race: Race, move: Move, name: Message, next: RaceEvent | undefined): Message | undefined {
  if (isThrow(move)) return throwNews(race, move, name, next);
  if (isChoice(move)) return undefined;
  if (!isCard(move)) {
    return message(`race-rules.news.${move === PASS ? 'passed' : move === RIGHT ? 'right' : 'wrong'}`, { name });
  }
  const says = quotable(race.declaration.cards[rowOf(move)]);
  return message(`race-rules.news.${says ? 'drew' : 'drew-number'}`, { name, says, card: rowOf(move) + 1 });
}

function newsOf(race: Race, event: RaceEvent, next: RaceEvent | undefined, mover: Message, namer: Namer) {
  const chaser = chaserCalled(race);
  const name = 'seat' in event ? namer(event.seat) : mover;
  switch (event.kind) {
    case 'played':
      return moveNews(race, event.move, name, next);
    case 'threw':
    case 'held':
    case 'asked':
      return undefined;
    case 'led':
      return message('race-rules.news.led', { name, back: event.to < event.from, place: placeOf(race, event.to) });
    case 'acted': {
      const { kind, amount } = event.effect;
      const isNews = kind === 'roll' || kind === 'miss' || kind === 'wait' || kind === 'stop';
      return isNews ? message(`race-rules.news.${kind}`, { name, amount }) : undefined;
    }
    case 'caught':
    case 'freed':
    case 'stayed': {
      const values = { name, mover, chaser, place: spaceInWords(race, event.space) };
      return message(`race-rules.news.${event.kind}`, { ...values, home: race.chaser?.caught === 'home' });
    }
    default: {
      const places = { from: spaceInWords(race, event.from), place: spaceInWords(race, event.to) };
      return message(`race-rules.news.${event.kind}`, { name, mover, chaser, ...places });
    }
  }
}

/** All that happened in a turn, or in as much of one as has been played. */
export function eventsOf(race: Race): (before: State, moves: readonly Move[]) => RaceEvent[] {
  let events: RaceEvent[] = [];
  const { copy } = engine(race);
  const play = playerOf(race, (event) => events.push(event));
  return (before, moves) => {
    events = [];
    const state = copy(before);
    for (const move of moves) play(state, move);
    return events;
  };
}

function endingOf(race: Race, { outcome }: State, name: Namer): Message[] {
  if (!outcome) return [];
  if (outcome.result === 'win') return [message('race-rules.news.won', { name: name(outcome.winner) })];
  return [message(`race-rules.news.${outcome.result === 'draw' ? 'stuck' : 'lost'}`, { chaser: chaserCalled(race) })];
}

/** "space 7, to miss 1 turn" */
export function standingOf(race: Race, { space, misses, waiting, out }: Runner): Message {
  const how = out ? 'out' : waiting ? 'waiting' : misses > 0 && 'missing';
  const place = spaceInWords(race, space);
  return how ? message(`race-rules.standing.${how}`, { place, misses }) : place;
}

export function describe(race: Race): Descriptions<State> {
  const happenings = eventsOf(race);
  const choices = [...choicesOf(race).values()];
  return {
    label(move, name) {
      if (isThrow(move)) return message('race-rules.move.throw', { faces: facesIn(move) });
      if (isCard(move)) return message('race-rules.move.card', { card: rowOf(move) + 1 });
      if (!isChoice(move))
        return message(`race-rules.move.${move === PASS ? 'pass' : move === RIGHT ? 'right' : 'wrong'}`);
      const rival = rivalOf(move) < 0 ? undefined : name(rivalOf(move));
      return choiceInWords(race, choices[choiceOf(move)] ?? [], { rival });
    },
    turn(before, moves, after, name) {
      const events = happenings(before, moves);
      const news = events.flatMap(
        (event, index) => newsOf(race, event, events[index + 1], name(before.turn), name) ?? [],
      );
      const idle = news.length === 0 ? [message('race-rules.news.passed', { name: name(before.turn) })] : [];
      return [...news, ...idle, ...endingOf(race, after, name)];
    },
    position: ({ runners, chaser }, name) =>
      [
        ...runners.map((runner, seat) => ({ name: name(seat), standing: standingOf(race, runner) })),
        ...(race.chaser ? [{ name: chaserName(race), standing: spaceInWords(race, chaser) }] : []),
      ].map((line) => message('race-rules.standing.line', line)),
  };
}
