import { expect, test } from 'vitest';
import { rulesFor } from '../../tests/support/play.ts';
import { english, englishIn, pseudo } from '../../tests/support/words.ts';
import { requireGame } from '../games/index.ts';
import { compare } from './compare.ts';
import { complete } from './job.ts';
import { playtest } from './playtest.ts';

const report = (changes, trial = {}, id = 'axe-man') =>
  complete(playtest(requireGame(id), rulesFor(id, changes), { games: 4000, ...trial }));
const findings = (...reports) => compare(...reports).findings.map((finding) => english(finding));
const ALIKE = 'Nothing differs beyond chance: the two versions play alike.';

test('one game on two seeds is hardly ever said to differ', () => {
  const reports = Array.from({ length: 200 }, (_, seed) => report({ length: 12 }, { games: 400, seed }));
  const alike = reports.filter((each, seed) => seed % 2 && findings(reports[seed - 1], each)[0] === ALIKE);
  expect(alike.length).toBeGreaterThanOrEqual(96);
});

test('a head start is found to end early catches, and the other way round to bring them', () => {
  const [close, far] = [report({}), report({ headStart: 6 })];
  expect(findings(close, far)).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^A game takes 1\d(\.\d)? minutes on average, up from [78](\.\d)?\.$/),
      expect.stringMatching(/^The first round has a catch in 0\.0% of games, down from 4\d%\.$/),
    ]),
  );
  expect(findings(far, close)).toContainEqual(expect.stringMatching(/^Someone is caught in \d\d% of games, up from/));
  expect(findings(close, far).filter((words) => /^(Player|Space)/.test(words))).toHaveLength(2);
  const { rows, findings: said } = compare(close, far);
  const all = [...said, ...rows.flatMap(({ label, figures }) => [label, ...figures])];
  expect(englishIn(all.map((each) => pseudo(each)).join(' '))).toEqual([]);
});

test('versions for different numbers of players say so, and a missing seat has no figure', () => {
  const both = [report({ players: 2 }), report({ players: 3 })];
  expect(findings(...both)[0]).toBe('It is played by 3 players, not 2.');
  expect(findings(...both).join()).not.toContain('wins');
  expect(compare(...both).rows.find(({ key }) => key === 'seatWins.2')).toMatchObject({
    figures: [null, expect.anything()],
    differs: false,
  });
});

test('what only one version measures never happens in the other', () => {
  expect(findings(report({}, { games: 500 }, 'footsteps'), report({ players: 2 }))).toContainEqual(
    expect.stringMatching(/^Someone is caught in \d\d% of games, up from 0\.0%\.$/),
  );
});
