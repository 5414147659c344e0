/** What a playtest measures in any chase, and how it puts that in words. */

import { howOften } from '../text/amounts.ts';
import { type Message, message } from '../text/message.ts';
import type { Measure } from './study.ts';

export const CATCH_MEASURES: readonly Measure[] = [
  { key: 'anyCaught', label: message('playtest.measure.any-caught') },
  { key: 'firstRoundCatch', label: message('playtest.measure.first-round-catch') },
  { key: 'allCaught', label: message('playtest.measure.all-caught') },
  { key: 'lastSpaceCatch', label: message('playtest.measure.last-space-catch') },
];

/** Their places in that list, for a watcher's notes. */
export const [ANY_CAUGHT, FIRST_ROUND_CATCH, ALL_CAUGHT, LAST_SPACE_CATCH] = [0, 1, 2, 3];

/** With a catch on the last space in more games than this, the chaser mostly waits there. */
export const LITTLE_CHASE = 0.3;

/** A share of games that is small enough to leave out of the summary. */
const RARE = 0.05;

/** From each measure's share of games. */
export function catchFindings(shares: Readonly<Record<string, number>>): Message[] {
  const { anyCaught = 0, firstRoundCatch = 0, allCaught = 0, lastSpaceCatch = 0 } = shares;
  if (anyCaught < 0.01) return [message(anyCaught === 0 ? 'playtest.catches.none' : 'playtest.catches.few')];
  const findings = [
    firstRoundCatch >= Math.max(RARE, anyCaught / 2)
      ? message('playtest.catches.first-round', { often: howOften(firstRoundCatch) })
      : message('playtest.catches.any', { often: howOften(anyCaught) }),
  ];
  if (allCaught >= RARE) findings.push(message('playtest.catches.all', { often: howOften(allCaught) }));
  if (lastSpaceCatch > LITTLE_CHASE) {
    findings.push(message('playtest.catches.last-space', { often: howOften(lastSpaceCatch) }));
  }
  return findings;
}
