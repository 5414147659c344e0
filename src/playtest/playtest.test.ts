import { expect, test } from 'vitest';
import { rulesFor } from '../../tests/support/play.ts';
import { english } from '../../tests/support/words.ts';
import { games, requireGame } from '../games/index.ts';
import { aboutMinutes, howOften, minutesBetween } from '../text/amounts.ts';
import { complete } from './job.ts';
import { playtest } from './playtest.ts';
import { estimate, histogramOf, meanOf, quantileOf } from './statistics.ts';

const start = (id, changes, trial) => playtest(requireGame(id), rulesFor(id, changes), trial);
const inWords = (messages) => messages.map((each) => english(each));
const worded = (report) => ({ ...report, lead: inWords(report.lead) });
const total = (shares) => shares.reduce((sum, { share }) => sum + share, 0);

test.each(games)('$id: the same seed gives the same answer, and every game is accounted for', ({ id }) => {
  const report = complete(start(id, {}, { games: 300, seed: 7 }));
  expect(complete(start(id, {}, { games: 300, seed: 7 }))).toEqual(report);
  // Keen players of a game with no luck may leave nothing to the seed.
  const byLot = (seed) => complete(start(id, {}, { games: 30, seed, bots: 'random' }));
  expect(byLot(8)).not.toEqual(byLot(7));
  const allCaught = report.measures.filter(({ key }) => key === 'allCaught');
  expect(total([...report.seatWins, report.draws, ...allCaught]) + report.cutOff / 300).toBeCloseTo(1);
  expect(total(report.histogram)).toBeCloseTo(1);
});

test('early figures are those of a shorter playtest', () => {
  const { done, report } = start('axe-man', {}, { games: 10_000_000 }).next().value;
  const early = report();
  expect(done).toBe(early.games / 10_000_000);
  expect(early).toEqual(complete(start('axe-man', {}, { games: early.games })));
});

test('games that do not end are counted, and said to be cut off', () => {
  const { cutOff, lead } = worded(complete(start('egyptian', {}, { games: 50, bots: 'random' })));
  expect(cutOff).toBeGreaterThan(25);
  expect(lead[0]).toMatch(/^At least/);
  expect(lead.at(-1)).toBe(`${cutOff} games had not ended after 500 turns, and were cut off.`);
});

test('the longest, fullest board plays to its end', () => {
  expect(complete(start('axe-man', { length: 1000, players: 8, axeStart: 'middle' }, { games: 50 })).cutOff).toBe(0);
});

test('a board whose games end early or late gives the range in place of the mean, and the cure', () => {
  const { lead, minutes, typicalMinutes } = worded(complete(start('axe-man', { length: 300 }, { games: 2000 })));
  expect(lead[0]).toMatch(/^Anything from 1 to 11\d minutes\.$/);
  expect(lead[1]).toMatch(/^The mean of (65|70) minutes misleads/);
  expect(lead[2]).toContain('start the chaser in the middle');
  expect(typicalMinutes[1] / minutes).toBeGreaterThan(1.5);
  expect(complete(start('axe-man', { length: 300, axeStart: 'middle' }, { games: 500 })).timeWarnings).toEqual([]);
});

test('a board where he waits beside Escape is said to have little chase', () => {
  const { lead, measures, danger } = worded(
    complete(start('axe-man', { axeStart: 'middle', axeEvery: 3 }, { games: 2000 })),
  );
  expect(lead.at(-1)).toMatch(/^There is little chase: in [56] games out of 10/);
  expect(measures.at(-1)).toMatchObject({ key: 'lastSpaceCatch', ...danger['29'] });
});

test('the original rules lead with the first round, and their danger is at Start', () => {
  const { lead, danger } = worded(complete(start('axe-man', {}, { games: 5000 })));
  expect(lead.slice(0, 3)).toEqual([
    'About 8 minutes.',
    'Most games take 1 to 12 minutes.',
    'In 4 games out of 10 someone is caught in the first round.',
  ]);
  expect(Object.keys(danger)).toHaveLength(31);
  expect(Math.min(danger['-1'].share, danger['0'].share)).toBeGreaterThan(0.2);
  expect(danger['20'].share).toBeLessThan(0.01);
});

test('a margin of error holds the true share about 95 times in 100', () => {
  const hits = Array.from({ length: 400 }, (_, seed) => {
    const [{ share, margin }] = complete(start('axe-man', { length: 12, players: 1 }, { games: 500, seed })).measures;
    return Math.abs(share - 0.172972) <= margin;
  }).filter(Boolean);
  expect(hits.length).toBeGreaterThan(368);
  expect(hits.length).toBeLessThan(397);
});

test('statistics of known counts', () => {
  expect(estimate(50, 100).margin).toBeCloseTo(0.0962, 4);
  expect(estimate(0, 100).margin).toBeCloseTo(0.037, 3);
  const counts = [0, 2, 3, 4, 1];
  expect(meanOf(counts, 10)).toEqual({ mean: 2.4, margin: expect.closeTo(0.599, 3) });
  expect([0.5, 0.9].map((share) => quantileOf(counts, 10, share))).toEqual([2, 3]);
  expect(histogramOf(counts, 10).map(({ from, to, share }) => `${from}-${to} ${share}`)).toEqual([
    '1-1 0.2',
    '2-2 0.3',
    '3-3 0.4',
    '4-4 0.1',
  ]);
});

test('shares and times in plain words', () => {
  expect(inWords([0, 0.002, 0.012, 0.09, 0.1, 0.43, 0.97, 1].map(howOften))).toEqual([
    'no game',
    'hardly any game',
    '1 game out of 100',
    '9 games out of 100',
    '1 game out of 10',
    '4 games out of 10',
    'nearly every game',
    'every game',
  ]);
  expect(inWords([0.2, 8.7, 43, 119].map(aboutMinutes))).toEqual(['1 minute', '9 minutes', '45 minutes', '2 hours']);
  expect(
    [
      [8, 14],
      [40, 130],
      [1.2, 1.4],
      [130, 200],
    ].map((range) => english(minutesBetween(...range))),
  ).toEqual(['8 to 14 minutes', '40 minutes to 2 hours', '1 minute', '2 to 3 hours']);
});
