import { expect, test } from 'vitest';
import { makePdf } from '../lib/library.js';
import { kitpress } from './support/cli.ts';
import { openPdf, pageTexts } from './support/pdf.ts';

const NAMES = ['Zoë', 'Łukasz', 'Νίκος', 'Mary-Jane', 'Жанна'];
const NAME = NAMES.join('|');

test('a pasted list gives a schedule, a board for each table, and score sheets that agree with the schedule', async () => {
  const pasted = `Name\r\n${NAMES.map((name, index) => `${index + 1}. ${name}\r\n\r\n`).join('')}`;
  const { bytes, stderr } = kitpress(['print', 'footsteps', '--tournament', 'all', '--names', pasted, '-o', '-']);
  expect(stderr).toMatch(/7 sheets of A4 for 2 tables.*5 players play 5 rounds.*Allow about \d+ minutes in all/s);
  const pages = (await pageTexts(new Uint8Array(bytes))).map((texts) => texts.join(' ').replace(/\s+/g, ' '));
  const found = (text, pattern) => [...text.matchAll(new RegExp(pattern, 'g'))].map((match) => match.slice(1));

  const rounds = pages[0].split(/Round \d/).slice(1);
  const games = rounds.flatMap((text, round) =>
    found(text, `(\\d) (${NAME}) (${NAME})`).map(([table, first, second]) => [first, second, `${round + 1}`, table]),
  );
  expect(new Set(games.map((game) => String(game.slice(0, 2).sort()))).size).toBe(10);
  expect(found(pages[0], `(${NAME}) sits`).flat()).toEqual(NAMES);
  expect(found(pages.join(' '), 'Track · Table (\\d) · sheet .*? Table (\\d)').flat()).toEqual(['1', '1', '2', '2']);
  expect(found(pages.slice(-2).join(' '), `(${NAME}) against (${NAME}) Round (\\d) · Table (\\d)`)).toEqual(
    games.flatMap(([first, second, ...place]) => [
      [first, second, ...place],
      [second, first, ...place],
    ]),
  );

  const pdf = await openPdf(new Uint8Array(bytes));
  const { info, metadata } = await pdf.getMetadata();
  expect(JSON.stringify([info, metadata?.getRaw(), await pdf.getOutline()])).not.toMatch(new RegExp(NAME));
});

test('the library makes a race page’s tournament, with a slip for each result', async () => {
  const settings = { tournament: 1, names: ['Ng, Zoë', 'Bo'], parts: 'result-slips', paper: 'a4' };
  const { bytes } = await makePdf('content/starters/snakes-and-ladders.md', settings);
  expect((await pageTexts(bytes))[0].join(' ')).toMatch(/Round 1 · Table 1\s+Ng, Zoë won\s+Bo won/);
});

test('a page with no engine has a named grid for each player of each game, and claims no time', async () => {
  const { bytes, warnings } = await makePdf('content/games/sea-battle.md', { tournament: 1, names: ['Zoë', 'Bo'] });
  const words = (await pageTexts(bytes)).flat().join(' ');
  expect(words.match(/Round 1 · Table 1 · My (fleet|shots)\s+(Zoë|Bo)/g)).toHaveLength(4);
  expect(warnings).toEqual(['2 players play 1 round at 1 table. Everyone plays everyone once.']);
});

test('a pad that scores a series of games is left out, and the standings take its place', async () => {
  const { bytes } = await makePdf('dots-and-boxes', { tournament: 1, names: ['Zoë', 'Bo'] });
  const words = (await pageTexts(bytes)).flat().join(' ');
  expect(words.match(/Round 1 · Table 1 · \w+/g)).toEqual(['Round 1 · Table 1 · Game']);
  expect(words).not.toContain('Boxes won');
});

test.each([
  ['content/starters/snakes-and-ladders.md', {}, false],
  ['footsteps', { points: 6 }, true],
])('a class at %s is asked to guess “Nobody wins” only if that can happen', async (game, settings, isAsked) => {
  const [words] = await pageTexts((await makePdf(game, { ...settings, group: 8, parts: 'results' })).bytes);
  expect([words.includes('Player 1 wins'), words.includes('Nobody wins')]).toEqual([true, isAsked]);
});
