/** Whether a board meets its aims: by a finished report, or by the games of a search so far. */
import { type Message, message } from '../text/message.ts';
import type { Report } from './report.ts';
import { type Estimate, estimate } from './statistics.ts';
import type { Aim } from './study.ts';

/** How far a share falls short of an aim: negative where it meets the aim with room to spare. */
function shortfall({ bound, share: aimed }: Aim, share: number): number {
  return bound === 'at least' ? aimed - share : share - aimed;
}

/** `seats` names the size of table that the report is on, in a class; otherwise it is 0. */
export function missOf(
  code: 'playtest.aim-missed' | 'playtest.preference-missed',
  aim: Aim,
  { measures }: Report,
  seats: number,
): Message | null {
  const found = measures.find(({ key }) => key === aim.key);
  if (!found || shortfall(aim, found.share) <= 0) return null;
  const atLeast = aim.bound === 'at least';
  return message(code, { measure: found.label, share: found.share, seats, atLeast, aim: aim.share });
}

/** An aim at one of the sizes of table that a board must serve, by its place among them. */
export interface TableAim extends Aim {
  table: number;
}

/** The share of a board's games so far in which an aim's measure held. */
export type Estimates = (aim: TableAim) => Estimate;

/** A board needs room inside each aim, so that a playtest will agree: the margin of error of this many games. */
const RETEST = 20_000;

const roomFor = ({ share }: Aim): number => estimate(share * RETEST, RETEST).margin;

/** Many boards are tried, so one margin of error would let some through by luck. */
const MARGINS_TO_PASS = 1.5;

export function surelyMeets(aims: readonly TableAim[], estimates: Estimates): boolean {
  return aims.every((aim) => {
    const { share, margin } = estimates(aim);
    return shortfall(aim, share) + roomFor(aim) + MARGINS_TO_PASS * margin < 0;
  });
}

/** Being sure of a board takes about as much room again, and one that is unlikely to have it is not worth more games. */
const MARGINS_TO_HOPE = 0.7;

export function mayMeet(aims: readonly TableAim[], estimates: Estimates): boolean {
  return aims.every((aim) => {
    const { share, margin } = estimates(aim);
    return shortfall(aim, share) + 2 * roomFor(aim) < MARGINS_TO_HOPE * margin;
  });
}

/** The worst shortfall, scaled so that aims near 0 and near a half compare fairly. */
export function distanceFrom(aims: readonly TableAim[], estimates: Estimates): number {
  return Math.max(...aims.map((aim) => shortfall(aim, estimates(aim).share) / Math.sqrt(aim.share * (1 - aim.share))));
}
