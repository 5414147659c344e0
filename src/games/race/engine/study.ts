/** What a playtest notes of a race, and the warnings that simulated games give its page. */

import { complete } from '../../../playtest/job.ts';
import { playtest } from '../../../playtest/playtest.ts';
import { bestSeat, type Report } from '../../../playtest/report.ts';
import type { Study, Testable } from '../../../playtest/study.ts';
import { type Fault, fault } from '../../../rulebook/fault.ts';
import { verbatim } from '../../../text/message.ts';
import { aboutMinutes, counted, howOften, percent } from '../../../text/wording.ts';
import type { Options } from '../options.ts';
import { type Race, spacesInWords } from './declaration.ts';
import type { Proof } from './proof.ts';
import type { State } from './rules.ts';

/** Many times what a plain track takes, with room for long snakes on a short one. */
export function turnLimit({ players, length, dice }: Race): number {
  return players * Math.round(1000 + (20 * length) / (dice.count * (dice.sides + 1)));
}

export function studyOf(proved: (options: Options) => Proof & { race: Race }): Study<Options, State> {
  return {
    measures: [],
    spotFigures: ['landings'],
    drawLabel: verbatim('Everyone is stuck'),
    spots: ({ length }) => Array.from({ length: length - 1 }, (_, index) => String(index + 1)),
    watch: ({ length }, { landed }) => ({
      step({ trail }) {
        for (const space of trail) if (space > 0 && space < length) landed(space - 1);
        return true;
      },
      end() {},
    }),
    lead(_shares, { seats, draws, landings }, options) {
      const { race, traps } = proved(options);
      const special = Object.entries(landings).filter(([space]) => race.effects[Number(space)]);
      const [most, least] = [1, -1].map((way) => special.toSorted(([, a], [, b]) => way * (b.share - a.share))[0]);
      const findings = [
        ...(draws > 0 ? [`Everyone ends up waiting, and is stuck, in ${howOften(draws)}.`] : []),
        ...(traps.length > 0 ? [`A token on ${spacesInWords(traps)} can never finish.`] : []),
        ...(most && least && most !== least
          ? [
              `Of the special spaces, ${most[0]} is landed on most, in ${howOften(most[1].share)}, and ${least[0]} least, in ${howOften(least[1].share)}.`,
            ]
          : []),
      ];
      return [...seats, ...findings.map(verbatim)];
    },
  };
}

/** A check plays this many games, or fewer where they are so long that it would pass this many throws. */
const [GAMES, THROWS] = [4000, 1_500_000];
/** Shares of games: those that stick, and a seat's wins beyond an even share. */
const [OFTEN, FAR_AHEAD] = [0.05, 0.15];

/** Half as long again, and by enough minutes to matter. */
function isFarLonger(minutes: number, than: number): boolean {
  return minutes > than * 1.5 && minutes > than + 3;
}

function sampled(game: Testable<Options, State>, options: Options): Report {
  const { turns } = complete(playtest(game, options, { games: 10 }));
  return complete(playtest(game, options, { games: Math.min(GAMES, Math.ceil(THROWS / turns.mean)) }));
}

function stuckFault({ rows, effects, declaration }: Race, { draws }: Report, label: string): Fault | undefined {
  if (draws.share < OFTEN) return undefined;
  const waits = [...effects.keys()].filter((space) => effects[space]?.kind === 'wait');
  const words = `${label}, ${percent(draws.share)} of simulated games stick, with everyone waiting on ${spacesInWords(waits)}.`;
  const fix = `Change a "wait" to "miss 2 turns", or ask for at least ${waits.length + 1} players.`;
  return fault('race-stuck', rows[waits[0] ?? 0]?.cells.does ?? declaration.places.race, words, fix);
}

function seatFault({ declaration: { places } }: Race, { seatWins }: Report, label: string): Fault | undefined {
  const { seat, even, share, margin } = bestSeat(seatWins);
  if (share - margin <= even + FAR_AHEAD) return undefined;
  const words = `${label}, player ${seat + 1} wins ${percent(share)} of simulated games, where an even share is ${percent(even)}.`;
  return fault(
    'race-seat',
    places.length ?? places.race,
    words,
    'Make the track longer, or add spaces that send a token back.',
  );
}

function lengthFault({ declaration }: Race, { minutes, cutOff, games }: Report, label: string): Fault | undefined {
  const { places } = declaration;
  const stated = declaration.minutes?.[1] ?? null;
  const endless = cutOff / games >= OFTEN;
  const long = stated !== null && isFarLonger(minutes, stated);
  if (!endless && !long) return undefined;
  const says = stated === null ? '' : `, but the page says ${counted(stated, 'minute')}`;
  const words = `${label}, a simulated game takes ${endless ? 'over' : 'about'} ${aboutMinutes(minutes)}${says}.`;
  const fix = `Shorten the track, or send tokens back less often${endless ? '' : `; or write "time: ${aboutMinutes(minutes)}"`}.`;
  return fault('race-long', places.time ?? places.race, words, fix);
}

/** Games last longest with the most players, so the page's time is too long only if it is so for them. */
function shortFault(game: Testable<Options, State>, { declaration }: Race, players: number): Fault | undefined {
  const { minutes: stated, options, places } = declaration;
  if (!stated) return undefined;
  const { minutes, cutOff } = sampled(game, { ...options, players });
  if (cutOff > 0 || !isFarLonger(stated[0], minutes)) return undefined;
  const words = `With ${counted(players, 'player')}, a simulated game takes only about ${aboutMinutes(minutes)}, but the page says ${counted(stated[0], 'minute')}.`;
  const fix = `Make the track longer, or write "time: ${aboutMinutes(minutes)}".`;
  return fault('race-long', places.time ?? places.race, words, fix);
}

/** Games stick most with the fewest players, so those are tried as well as the usual number. */
export function sampledFaults(game: Testable<Options, State>, race: Race): Fault[] {
  const { options, players } = race.declaration;
  const [least, most] = players ?? [2, options.players];
  const trials = [...new Set([options.players, Math.min(Math.max(least, 2), most)])].map((count) => ({
    report: sampled(game, { ...options, players: count }),
    label: `With ${counted(count, 'player')}`,
  }));
  const faults = [stuckFault, seatFault, lengthFault].flatMap(
    (faultIn) => trials.map(({ report, label }) => faultIn(race, report, label)).find(Boolean) ?? [],
  );
  return faults.concat(shortFault(game, race, most) ?? []);
}
