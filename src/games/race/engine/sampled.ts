/** The warnings that simulated games give a race's page, where no search can tell. */
import { complete } from '../../../playtest/job.ts';
import { playtest } from '../../../playtest/playtest.ts';
import { bestSeat, type Report } from '../../../playtest/report.ts';
import type { Testable } from '../../../playtest/study.ts';
import type { Fault } from '../../../rulebook/fault.ts';
import { aboutMinutes, percent } from '../../../text/amounts.ts';
import { optionNamed } from '../../../text/message.ts';
import { LANE, type Options } from '../options.ts';
import { chaserCalled, spacesInWords } from '../words.ts';
import type { Race } from './declaration.ts';
import { has } from './effects.ts';
import { change, raceFault } from './faults.ts';
import type { State } from './state.ts';

/** A check plays this many games, or fewer where they are so long that it would pass this many throws. */
const [GAMES, THROWS] = [4000, 1_500_000];
/** Shares of games: those that stick, and a seat's wins beyond an even share. */
const [OFTEN, FAR_AHEAD] = [0.05, 0.15];
/** Shares of a chase's games: too many early catches, too few catches of any kind, and too many wins for the chaser. */
const CHASE = { early: 0.1, caught: 0.05, won: 0.8 };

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

const shareOf = ({ measures }: Report, key: string): number => measures.find((each) => each.key === key)?.share ?? 0;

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

const earlyFault: Check = (race, report, players) => {
  const [{ chaser, dice }, share] = [race, shareOf(report, 'earlyCatch')];
  if (!chaser || share <= CHASE.early) return undefined;
  const start = Math.max(LANE, Math.min(chaser.start, 0) - Math.max(dice.count * 2, chaser.pace));
  const key = start < chaser.start ? 'start' : 'pace';
  const setting = change(key, key === 'start' ? start : Math.floor(chaser.pace / 2));
  const values = { players, share: percent(share), ...setting };
  return raceFault('race-early-catch', chaser.places[key] ?? chaser.places.chaser, 'early-catch', values);
};

const harmlessFault: Check = (race, report, players) => {
  const [{ chaser }, share] = [race, shareOf(report, 'anyCaught')];
  if (!chaser || share >= CHASE.caught) return undefined;
  const values = { players, share: percent(share), chaser: chaserCalled(race) };
  const setting = change('pace', chaser.pace + (chaser.pace > 0 ? 1 : 2));
  const at = chaser.places.pace ?? chaser.places.chaser;
  return raceFault('race-chaser-weak', at, 'chaser-weak', { ...values, ...setting });
};

const deadlyFault: Check = (race, report, players) => {
  const [{ chaser }, share] = [race, shareOf(report, 'allCaught')];
  if (!chaser || share < CHASE.won) return undefined;
  const key = chaser.pace > 0 ? 'pace' : chaser.catches === 'overtaking' ? 'catches' : 'caught';
  const setting = change(key, { pace: chaser.pace - 1, catches: 'meeting', caught: 'home' }[key]);
  const values = { players, share: percent(share), chaser: chaserCalled(race), ...setting };
  return raceFault('race-chaser-strong', chaser.places[key] ?? chaser.places.chaser, 'chaser-strong', values);
};

/** Games stick most with the fewest players and last longest with the most, so those are tried as well as the usual number. */
export function sampledFaults(game: Testable<Options, State>, race: Race): { faults: Fault[]; games: number } {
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
  const faults = [
    ...[stuckFault, seatFault, longFault].map((check) => found(check, usualAndFewest)),
    found(shortFault, minutes ? [most] : []),
    ...[earlyFault, harmlessFault, deadlyFault].map((check) => found(check, [options.players])),
  ].flat();
  return { faults, games: [...reports.values()].reduce((sum, { games }) => sum + games, 0) };
}
