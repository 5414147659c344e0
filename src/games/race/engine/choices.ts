/** How much a race's choices matter: a keen player against random ones, and the choices that it nearly always or never takes. */
import { nextMove } from '../../../engine/bots.ts';
import type { Bot } from '../../../engine/engine.ts';
import { pick, seeded } from '../../../engine/random.ts';
import type { ChoiceFigures, Fortune } from '../../../playtest/study.ts';
import { percent } from '../../../text/amounts.ts';
import { type Message, message } from '../../../text/message.ts';
import { doesInWords, spacesInWords } from '../words.ts';
import { keen } from './bots.ts';
import { aimed, choicesOf, type Race } from './declaration.ts';
import type { Does } from './effects.ts';
import { engine } from './rules.ts';
import { readDoes, writeDoes } from './spelling.ts';
import { choiceOf, type State } from './state.ts';

/** It plays this many games with each player, or fewer where they are so long that it would pass this many turns. */
const [GAMES, TURNS] = [20_000, 300_000];

const ANYONE: Bot<State> = { choose: ({ offered }, random) => pick(offered, random) };

function fortuneOf(race: Race, bot: Bot<State>, turnLimit: number): Fortune & { games: number } {
  const [rules, random] = [engine(race), seeded(1)];
  let [games, wins, turns] = [0, 0, 0];
  for (; (games < GAMES && turns < TURNS) || games % race.players > 0; games++) {
    const [state, seat, limit] = [rules.start(), games % race.players, turns + turnLimit];
    while (!state.outcome && turns < limit) {
      rules.play(state, nextMove(rules, state.turn === seat ? bot : ANYONE, state, random));
      if (!rules.midTurn(state)) turns++;
    }
    if (state.outcome?.result === 'win' && state.outcome.winner === seat) wins++;
  }
  return { games, wins: wins / games, turns: turns / games };
}

export function choiceFigures(race: Race, turnLimit: number): ChoiceFigures {
  const bot = keen(race);
  const spellings = [...choicesOf(race).keys()];
  const picks: { does: Does; offered: Set<number>; taken: number }[] = [];
  const watched: Bot<State> = {
    choose(state, random) {
      const move = bot.choose(state, random);
      const offered = new Set(state.offered.map(choiceOf));
      // A player who is out has nothing to win, so no choice is worth more to them than another.
      if (offered.size > 1 && state.phase === 'choice')
        picks.push({ does: state.pending, offered, taken: choiceOf(move) });
      return move;
    },
  };
  const { games, ...keenly } = fortuneOf(race, watched, turnLimit);
  const { wins, turns } = fortuneOf(race, ANYONE, turnLimit);
  const written = new Map([...new Set(picks.map(({ does }) => does))].map((does) => [does, writeDoes(does)]));
  const cells = new Map([...written].map(([does, spelling]) => [spelling, does]));
  const taken = [...cells].flatMap(([spelling, does]) => {
    const own = picks.filter((each) => written.get(each.does) === spelling);
    return does.map((effects) => {
      const choice = spellings.indexOf(writeDoes([aimed(effects)]));
      const chances = own.filter(({ offered }) => offered.has(choice));
      const share = chances.filter((each) => each.taken === choice).length / (chances.length || 1);
      return { does: spelling, choice: writeDoes([effects]), offered: chances.length, share };
    });
  });
  return { games, keen: keenly, random: { wins, turns }, taken };
}

/** A choice that is taken less often than this, or passed over less often, is hardly a choice. */
const SELDOM = 0.05;
/** Fewer chances to take it would prove nothing. */
const ENOUGH = 40;
const MOST_NAMED = 3;

function whereIs(race: Race, does: string): Message {
  const isHere = (each: Does | null): boolean => !!each && writeDoes(each) === does;
  const spaces = [...race.does.keys()].filter((space) => isHere(race.does[space] ?? null));
  if (spaces.length > 0) return message('race-rules.choices.on-spaces', { spaces: spacesInWords(spaces) });
  const [total, card] = [race.throws.findIndex(isHere), race.cards.findIndex(isHere) + 1];
  return message(`race-rules.choices.${total >= 0 ? 'on-throw' : card > 0 ? 'on-card' : 'on-wrong'}`, { total, card });
}

function lopsided(race: Race, { taken }: ChoiceFigures): Message[] {
  const known = taken.filter(({ offered }) => offered >= ENOUGH);
  const always = known.filter(({ share }) => share > 1 - SELDOM);
  const never = known.filter(({ does, share }) => share < SELDOM && !always.some((each) => each.does === does));
  return [...always, ...never].slice(0, MOST_NAMED).map(({ does, choice, share }) => {
    const values = { where: whereIs(race, does), choice: doesInWords(race, readDoes(choice) ?? [], { within: true }) };
    return message(`race-rules.choices.${share < SELDOM ? 'never' : 'always'}`, values);
  });
}

/** A keen player who wins, or finishes, so many times as often or as fast as a random one. */
const [SOME, MUCH] = [1.1, 1.4];

export function choiceFindings(race: Race, figures: ChoiceFigures): Message[] {
  const { keen, random } = figures;
  const isTimed = race.players === 1 && !race.chaser;
  const edge = isTimed ? random.turns / keen.turns : keen.wins / random.wins;
  const much = edge >= MUCH ? 'much' : edge >= SOME ? 'some' : 'little';
  const worth = isTimed
    ? message('race-rules.choices.quicker', { much, keen: Math.round(keen.turns), random: Math.round(random.turns) })
    : message('race-rules.choices.wins', {
        much,
        alone: race.players === 1,
        keen: percent(keen.wins),
        random: percent(random.wins),
      });
  return [worth, ...lopsided(race, figures)];
}
