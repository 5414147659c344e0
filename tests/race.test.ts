/** A race page through the built program and the library. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test, vi } from 'vitest';
import { checkPage, makePdf, makeSvg, playtest, referee } from '../src/library.ts';
import { kitpress, scratchFolder } from './support/cli.ts';
import { pageTexts } from './support/pdf.ts';
import { DUTCH_GOOSE, raceText, starterText } from './support/race.ts';

const POND = raceText({
  length: 24,
  spaces: { 4: ['go to 11', 'Été à l’étang'], 9: ['', '7 × 8', '56'], 'every 6': 'draw a card' },
  cards: [[3, '+2', 'Ёжик']],
});

function folderWith(text) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'pond.md'), text);
  return { cwd, file: join(cwd, 'pond.md'), run: (command, input) => kitpress(command.split(' '), { cwd, input }) };
}

test('new writes a starter, and never over a file', () => {
  const { cwd, run } = folderWith(POND);
  expect(run('new mine.md').status).toBe(0);
  expect(run('new gås.md --from Goose').status).toBe(0);
  expect(['mine.md', 'gås.md'].map((name) => readFileSync(join(cwd, name), 'utf8'))).toEqual(
    ['blank', 'goose'].map(starterText),
  );
  expect(run('new pond.md')).toMatchObject({ status: 2, stderr: expect.stringMatching(/there already/) });
  expect(run('new other.md --from gose').stderr).toMatch(/did you mean goose/);
  expect(readFileSync(join(cwd, 'pond.md'), 'utf8')).toBe(POND);
  expect(readdirSync(cwd)).toHaveLength(3);
});

test('print makes the whole kit, the same as the library does', async () => {
  const { cwd, file, run } = folderWith(POND);
  expect(run('print pond.md --paper a4')).toMatchObject({ status: 0, stderr: '' });
  const bytes = readFileSync(join(cwd, 'pond-kit-a4.pdf'));
  expect((await pageTexts(bytes)).join(' ')).toMatch(/l’étang.*Answers: Duck Race.*Player 4.*Ёжик.*Winning/s);
  expect(Buffer.from((await makePdf(file, { paper: 'a4' })).bytes).equals(bytes)).toBe(true);
  expect((await makeSvg(file, 'board', { layout: 'grid' })).text).toContain('l’étang');
});

test('one sheet says why it describes a picture, and nothing of the picture’s colours', () => {
  const { cwd, run } = folderWith(`${POND}\n## Setup\n\n![The pond](pond.png)\n`);
  writeFileSync(join(cwd, 'pond.png'), PNG.sync.write(new PNG({ width: 40, height: 40 })));
  expect(run('print pond.md --paper a4 --kit one-sheet --ink grey').stderr).toMatch(
    /^Line \d+ has a picture .* One sheet has no room for pictures; --kit full prints them\.\n$/,
  );
});

test('a page may link to each kind of web page on the site, and to no other', async () => {
  const sound = '/make/ print/ rules/?players=3 ../footsteps/quick/ /games/axe-man/rules/ ../here-comes-the-fox/rules/';
  const broken = ['/games/here-comes-the-fox/', '../footsteps/slow/', 'quick/'];
  const links = [...sound.split(' '), ...broken].map((target) => `[There](${target})`).join(' ');
  const { faults } = await checkPage(join(scratchFolder(), 'gås.md'), `${POND}\n## Tips\n\n${links}\n`);
  expect(faults.map(({ message }) => message.split('"')[1])).toEqual(broken);
});

test('a page may link to the studio of a race beside it, but a plain page has none', async () => {
  const { cwd } = folderWith(POND);
  writeFileSync(join(cwd, 'snap.md'), '# Snap\n');
  const links = ['../pond/print/', '/games/pond/rules/', '../snap/', '../snap/print/'].map((to) => `[There](${to})`);
  const { faults } = await checkPage(join(cwd, 'gås.md'), `${POND}\n## Tips\n\n${links.join(' ')}\n`);
  expect(faults.map(({ message }) => message.split('"')[1])).toEqual(['../snap/print/']);
});

test('playtest and referee take the page, and agree with the library', () => {
  const { file, run } = folderWith(POND);
  const figures = JSON.parse(run('playtest pond.md --players 2 --games 500 --json').stdout);
  expect(figures).toEqual(playtest(file, { players: 2, games: 500 }));
  expect([figures.seatWins.length, Object.keys(figures.landings).length, figures.draws]).toEqual([2, 23, 0]);
  expect(figures.landings[11]).toBeGreaterThan(figures.landings[4]);
  expect(run('playtest pond.md --games 500').stdout).toMatch(
    /\nAbout \d+ minutes\.\n.*a landing on each space\n +1: +\d+%/s,
  );
  expect(run('referee pond.md - --steps', '4\n6 card 1\n').stdout).toMatch(/Été à l’étang.*Player 2: space 8.*legal/s);
  expect(referee(file, '4\n6\n')).toMatchObject({ legal: false, line: 2, code: 'card-missing' });
});

test('a faulty page gets the validator’s message at its line from every command, and no file', async () => {
  const { cwd, file, run } = folderWith(POND.replace('go to 11', 'go to 4'));
  const [{ line, message }] = (await checkPage(file)).faults;
  for (const command of ['print pond.md', 'playtest pond.md', 'referee pond.md -']) {
    expect(run(command, '1')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`"pond.md", line ${line}: ${message}`),
    });
  }
  expect(run('check pond.md')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`pond.md:${line}:7: error race-loop`),
  });
  expect(readdirSync(cwd)).toEqual(['pond.md']);
  writeFileSync(file, '# Only rules\n');
  expect(() => playtest(file)).toThrow(/no game to play/);
});

test('a page in CONTENT_DIR is known by its id', () => {
  vi.stubEnv('CONTENT_DIR', folderWith(POND).cwd);
  expect(playtest('pond', { games: 1 }).options.length).toBe(24);
  vi.unstubAllEnvs();
  expect(() => playtest('pond')).toThrow(/no game/);
});

test('a playtest calls a stuck game stuck, and credits pure luck to no kind of player', () => {
  const { run } = folderWith(DUTCH_GOOSE);
  expect(run('playtest pond.md --players 2 --games 500').stdout).toMatch(
    /500 simulated games, seed 1\n.*Everyone is stuck +2\d\.\d%/s,
  );
});
