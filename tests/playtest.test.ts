import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kitpress, scratchFolder } from './support/cli.ts';

test('--json gives every rule option, the figures and their margins', () => {
  const { status, stdout, stderr } = kitpress(['playtest', 'axe-man', '--bots', 'random', '--json']);
  expect([status, stderr]).toEqual([0, '']);
  const figures = JSON.parse(stdout);
  expect(figures.options).toEqual({
    length: 30,
    players: 4,
    axeStart: 'behind',
    headStart: 1,
    stride: 1,
    axeEvery: 0,
    leap: 3,
  });
  expect(figures).toMatchObject({
    games: 20_000,
    cutOff: 0,
    meanTurns: expect.closeTo(43.5, 0),
    anyCaught: expect.closeTo(0.44, 1),
    firstRoundCatch: expect.closeTo(0.37, 1),
    allCaught: expect.closeTo(0.24, 1),
    lastSpaceCatch: figures.danger['29'],
    typicalMinutes: [figures.p10Turns / 5, figures.p90Turns / 5],
    meanMisleads: false,
    margins: { anyCaught: expect.closeTo(0.007, 3) },
  });
  expect(figures.seatWins.reduce((sum, share) => sum + share) + figures.allCaught).toBeCloseTo(1);
});

test('--balance writes its board out as options that give the same figures', () => {
  const common = ['playtest', 'axe-man', '--length', '24', '--games', '3000', '--json'];
  const run = kitpress([...common, '--balance']);
  const { balanced, missedAims, missedPreference, ...figures } = JSON.parse(run.stdout);
  expect([balanced, missedAims, missedPreference]).toEqual([true, [], null]);
  expect(figures.lastSpaceCatch).toBeLessThan(0.3);
  const flags = /^Balanced with (.*)\.\n$/.exec(run.stderr)[1].split(' ');
  expect(JSON.parse(kitpress([...common, ...flags]).stdout)).toEqual(figures);
});

test('the report for a terminal leads with plain words', () => {
  const { stdout } = kitpress(['playtest', 'footsteps', '--points', '20', '--games', '2000']);
  expect(stdout).toMatch(
    /^Footsteps, with --points 20\n2,000 simulated games, keen players, seed 1\n\nAbout \d minutes?\./,
  );
  expect(stdout).toMatch(/A draw +\d+\.\d% ± \d\.\d/);
});

test('a balanced board with no chase is still balanced, and the JSON says what it lacks', () => {
  const { stdout, stderr } = kitpress('playtest axe-man --axe-start middle --balance --games 1 --json'.split(' '));
  const { balanced, missedPreference } = JSON.parse(stdout);
  expect([balanced, missedPreference]).toEqual([true, expect.stringContaining('The last space')]);
  expect(stderr).toContain(missedPreference);
});

test('experts play fewer games unless told, and the report gives their limits', () => {
  const played = (line) => JSON.parse(kitpress(`playtest ${line} --bots expert --json`.split(' ')).stdout);
  expect(played('egyptian --games 5')).toMatchObject({
    cutOff: 5,
    summary: expect.stringMatching(/^No game ended\..* Neither side can force a win/),
  });
  expect(played('footsteps --points 60 --marks 5')).toMatchObject({
    games: 1000,
    cutOff: 0,
    summary: expect.stringContaining('over 50 points'),
  });
});

test.each([
  [['--bots', 'expert'], /no expert player; use --bots keen or --bots random/],
  [['--games', '10000001'], /--games must be/],
  [['--players', '1', '--balance'], /one player/],
])('%j is refused', (flags, message) => {
  expect(kitpress(['playtest', 'axe-man', ...flags])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('two pages are compared, in words and as JSON', () => {
  const cwd = scratchFolder();
  const page = (does) =>
    `---\ntitle: Forêt\nrace:\n  length: 20\n---\n\n## Spaces\n\n| Space | Does |\n|---|---|\n| 17 | ${does} |\n`;
  writeFileSync(join(cwd, 'début.md'), page('back 1'));
  writeFileSync(join(cwd, 'après.md'), page('go to start'));
  const run = (...words) => kitpress(['playtest', ...words, '--games', '4000', '--players', '2'], { cwd });
  const { stdout } = run('début.md', 'après.md');
  expect(stdout).toMatch(/^First: début\.md\. Forêt.*\nSecond: après\.md/);
  expect(stdout).toContain('Rules that differ\n  Space 17: “Go back 1 space” → “Go to Start”\n\n');
  expect(stdout).toMatch(/In the second version:\nA game takes [\d.]+ minutes on average, up from/);
  expect(stdout).toMatch(/Turns, on average +[\d.]+ +[\d.]+ \*/);
  const { versions, changes, differences } = JSON.parse(run('début.md', 'après.md', '--json').stdout);
  expect(versions[1]).toEqual(JSON.parse(run('après.md', '--json').stdout));
  expect(changes).toEqual(['Space 17: “Go back 1 space” → “Go to Start”']);
  expect(differences).toContain('meanTurns');
  expect(run('début.md', 'début.md').stdout).toContain('Nothing differs beyond chance');
  expect(run('début.md', 'absent.md')).toMatchObject({ status: 2, stdout: '' });
});
