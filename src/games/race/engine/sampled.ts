/** The warnings that simulated games give a race's page, where no search can tell. */
import { complete } from '../../../playtest/job.ts';
import { playtest } from '../../../playtest/playtest.ts';
import { bestSeat, type Report } from '../../../playtest/report.ts';
import type { Testable } from '../../../playtest/study.ts';
import type { Fault } from '../../../rulebook/fault.ts';
import { aboutMinutes, percent } from '../../../text/amounts.ts';
import { optionNamed } from '../../../text/message.ts';
import type { Options } from '../options.ts';
import { spacesInWords } from '../words.ts';
import type { Race } from './declaration.ts';
import { has } from './effects.ts';
import { raceFault } from './faults.ts';
import type { State } from './state.ts';

/** A check plays this many games, or fewer where they are so long that it would pass this many throws. */
const [GAMES, THROWS] = [4000, 1_500_000];
/** Shares of games: those that stick, and a seat's wins beyond an even share. */
const [OFTEN, FAR_AHEAD] = [0.05, 0.15];

/** Half as long again, and by enough minutes to matter. */
function isFarLonger(minutes: number, than: number): boolean {
  return minutes > than * 1.5 && minutes > than + 3;
}

function sampled(whole: Testable<Options, State>, options: Options): Report {
  // No warning needs the findings in words, or the further games that weigh the choices.
  const game = {
    ...whole,
    ...(whole.study && { study: { ...whole.study, lead: () => [], choices: () => undefined } }),
  };
  const { turns } = complete(playtest(game, options, { games: 10 }));
  return complete(playtest(game, options, { games: Math.min(GAMES, Math.ceil(THROWS / turns.mean)) }));
}

type Check = (race: Race, report: Report, players: number) => Fault | undefined;

const stuckFault: Check = ({ rows, does, declaration }, { draws }, players) => {
  if (draws.share < OFTEN) return undefined;
  const waits = [...does.keys()].filter((space) => has(does[space] ?? [], 'wait'));
  const values = { players, share: percent(draws.share), spaces: spacesInWords(waits), enough: waits.length + 1 };
  return raceFault('race-stuck', rows[waits[0] ?? 0]?.cells.does ?? declaration.places.race, 'stuck', values);
};

const seatFault: Check = ({ declaration: { places } }, { seatWins }, players) => {
  const { seat, even, share, margin } = bestSeat(seatWins);
  if (share - margin <= even + FAR_AHEAD) return undefined;
  const values = { players, seat: seat + 1, share: percent(share), even: percent(even) };
  return raceFault('race-seat', places.length ?? places.race, 'seat', values);
};

const longFault: Check = ({ declaration: { minutes: stated, places } }, { minutes, cutOff, games }, players) => {
  const endless = cutOff / games >= OFTEN;
  if (!endless && !(stated && isFarLonger(minutes, stated[1]))) return undefined;
  const values = { players, time: aboutMinutes(minutes), stated: stated?.[1] ?? 0, option: optionNamed('time') };
  return raceFault('race-long', places.time ?? places.race, endless ? 'endless' : 'long', values);
};

const shortFault: Check = ({ declaration: { minutes: stated, places } }, { minutes, cutOff }, players) => {
  if (!stated || cutOff > 0 || !isFarLonger(stated[0], minutes)) return undefined;
  const values = { players, time: aboutMinutes(minutes), stated: stated[0], option: optionNamed('time') };
  return raceFault('race-long', places.time ?? places.race, 'short', values);
};

/** Games stick most with the fewest players and last longest with the most, so those are tried as well as the usual number. */
export function sampledFaults(game: Testable<Options, State>, race: Race): Fault[] {
  const { options, players, minutes } = race.declaration;
  const [least, most] = players ?? [2, options.players];
  const reports = new Map<number, Report>();
  function found(check: Check, counts: number[]): Fault | [] {
    for (const count of counts) {
      const report = reports.get(count) ?? sampled(game, { ...options, players: count });
      reports.set(count, report);
      const fault = check(race, report, count);
      if (fault) return fault;
    }
    return [];
  }
  const usualAndFewest = [options.players, Math.min(Math.max(least, 2), most)];
  return [
    ...[stuckFault, seatFault, longFault].map((check) => found(check, usualAndFewest)),
    found(shortFault, minutes ? [most] : []),
  ].flat();
}
