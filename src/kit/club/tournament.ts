/** A tournament: its players and rounds, what rules one out, and how long it takes. */
import { fewestPlayers, type KitDesign, plainGame, playable, seatsUnder } from '../../games/game.ts';
import type { Values } from '../../options/declare.ts';
import { complete } from '../../playtest/job.ts';
import { simulate, type Tally } from '../../playtest/simulate.ts';
import { meanOf, quantileOf } from '../../playtest/statistics.ts';
import { MOST_GAMES, type PrintOptions } from '../../print/options.ts';
import { aboutMinutes } from '../../text/amounts.ts';
import { type Message, message, optionNamed, refusal, settingNamed } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { withTwoPlayers } from '../order.ts';
import { mostRounds, pairings, type Round } from './pairings.ts';

export interface Tournament {
  /** Each player's, or empty for one who goes by number. */
  names: readonly string[];
  rounds: Round[];
  tables: number;
  /** Whether everyone meets everyone. */
  complete: boolean;
}

/** The game's options at a table of two. Throws a Refusal where two cannot play it. */
export function forTwo(game: KitDesign, given: Values): Values {
  const options = withTwoPlayers(given);
  const most = game.declaration?.players?.[1] ?? 2;
  if (fewestPlayers(game) <= 2 && most >= 2 && seatsUnder(game, options) === 2) return options;
  throw refusal('kit.tournament.not-for-two', { option: optionNamed('tournament') }, 'tournament');
}

/** Throws a Refusal where there are too few players, or too many rounds. */
export function planTournament(names: readonly string[], asked: NonNullable<PrintOptions['tournament']>): Tournament {
  const players = names.length;
  if (players < 2)
    throw refusal('kit.tournament.no-players', { names: optionNamed('names'), group: optionNamed('group') }, 'names');
  const most = mostRounds(players);
  const rounds = asked === 'all' ? most : asked;
  const tables = Math.floor(players / 2);
  const allowed = Math.min(most, Math.floor(MOST_GAMES / tables));
  if (rounds > allowed) {
    const values = { players, rounds, setting: settingNamed('tournament', String(allowed)) };
    throw rounds > most
      ? refusal('kit.tournament.too-many-rounds', { ...values, most }, 'tournament')
      : refusal('kit.tournament.too-many-games', { ...values, games: rounds * tables, most: MOST_GAMES }, 'tournament');
  }
  return { names, rounds: pairings(players, rounds), tables, complete: rounds === most };
}

export function nameOf(player: number, { names }: Tournament, say: Say): string {
  return names[player] || say('kit.tournament.number', { number: player + 1 });
}

export function tournamentMessage({ names, rounds, tables, complete }: Tournament): Message {
  return message('kit.tournament.summary', { players: names.length, rounds: rounds.length, tables, complete });
}

const SIMULATED_GAMES = 2000;
/** To hand in a result and find the next table. */
const MINUTES_BETWEEN_ROUNDS = 2;

/** The last simulation, since each name that is typed asks for the same one again. */
let last: { key: string; tally: Tally } | undefined;

/** Nothing, for a kit that has no engine to play it. */
export function timeMessage(design: KitDesign, options: Values, { rounds, tables }: Tournament): Message | undefined {
  const game = playable(design);
  if (!game) return undefined;
  const key = JSON.stringify([plainGame(game), options]);
  if (last?.key !== key) {
    const { tally, runTo } = simulate(game, options, 'keen', 1);
    complete(runTo(SIMULATED_GAMES));
    last = { key, tally };
  }
  const { lengths, games, cutOff } = last.tally;
  const inMinutes = (turns: number): number => (turns * game.secondsPerTurn) / 60;
  // A round waits for its slowest table. Half of all rounds end within the time of this share of games.
  const share = 0.5 ** (1 / tables);
  if (share > 1 - cutOff / games) return message('kit.tournament.no-time');
  const mean = inMinutes(meanOf(lengths, games).mean);
  const round = aboutMinutes(Math.max(mean, inMinutes(quantileOf(lengths, games, share))) + MINUTES_BETWEEN_ROUNDS);
  // The whole is worked out from the round as it is printed, so that the reader's own sum agrees.
  const minutes = Number(round.values.count) * (round.code === 'common.hours' ? 60 : 1) * rounds.length;
  const whole = Math.ceil(minutes / 5) * 5;
  return message('kit.tournament.time', {
    game: aboutMinutes(mean),
    round,
    whole:
      whole < 60
        ? message('common.minutes', { count: minutes })
        : message('kit.tournament.hours', { hours: Math.floor(whole / 60), minutes: whole % 60 }),
  });
}
