import { expect, test } from 'vitest';
import { brief, inWords, pageText, placeAt, spoiled } from '../../../tests/support/pages.ts';
import { pageFrom } from '../../node/pages.ts';
import { variantsOf } from './game.ts';
import { checkNumbers } from './numbers.ts';
import { toldAs } from './terms.ts';

const EGYPTIAN = 'walk-like-an-egyptian';
function faultsOf({ game, ...written }) {
  const parsed = toldAs(written, game);
  return inWords(checkNumbers(parsed, game, variantsOf(parsed.page, game).named).faults);
}

test.each([
  ['footsteps', 'your 50 points', 'your ¦40 points'],
  ['footsteps', 'A track of 7 marks', 'A track of ¦9 marks'],
  ['footsteps', 'players: 2', 'players: ¦2 to 3'],
  ['footsteps', 'with 50 points', 'with ¦sixty-five points'],
  ['footsteps', 'with 50 points', 'with **¦a hundred** points'],
  ['footsteps', 'with 50 points', 'with ¦49\n   points'],
  ['footsteps', 'coin 1 mark', 'coin ¦7 marks'],
  ['footsteps', 'a line of 7 marks', 'a line of ¦1 mark'],
  ['footsteps', 'In every round', 'Q&amp;A \\*aside\\*: a ¦nine-mark track. In every round'],
  ['footsteps', 'In every round', 'Draw ¦5 little marks. In every round'],
  ['footsteps', 'In every round', 'Take ¦60\u00a0POINTS. In every round'],
  ['footsteps', 'In every round', 'Take ¦1,050 points. In every round'],
  ['footsteps', 'with 5 marks and', 'with ¦7 marks and'],
  ['footsteps', '- **A sprint.**', '- **A sprint** has ¦13 marks.'],
  ['footsteps', 'with 50 points', 'with ¦40 pts'],
  ['footsteps', 'In every round', 'Take ¦40 points[^a].\n\n[^a]: So.\n\nIn every round'],
  ['footsteps', 'In every round', 'So.^[Take ¦40 points.] In every round'],
  ['footsteps', 'In every round', '<p>Take <b>¦40</b> points.</p>\n\nIn every round'],
  ['footsteps', '## Tips', '## Strategy\n\nTake ¦40 points.\n\n## Tips'],
  ['footsteps', 'with 50 points', 'with ¦40 coins'],
  ['footsteps', 'a line of 7 marks', 'a line of ¦9 spaces'],
  ['footsteps', 'a line of 7 marks', 'a line of ¦9 dots'],
  [EGYPTIAN, 'take a1 and h8', 'take ¦a1 and h1'],
  [EGYPTIAN, 'take a1, a8, h8 and h1', 'take ¦a1, h8, a8 and h1'],
  [EGYPTIAN, 'players: 2 to 4', 'players: ¦2 to 5'],
  [EGYPTIAN, 'up to 3 squares', 'up to ¦2 squares'],
  [EGYPTIAN, 'moves 1 square along', 'moves ¦1 or 2 squares along'],
  [EGYPTIAN, '### Capturing', '| Size | Move |\n|---|---|\n| Small | ¦1 or 2 squares |\n\n### Capturing'],
  [EGYPTIAN, 'moves 1 or 2 squares', 'moves ¦two squares'],
  [EGYPTIAN, 'Player 1 starts', 'It suits ¦2–6 players. Player 1 starts'],
  [EGYPTIAN, 'Player 1 starts', 'A move is ¦9 squares. Player 1 starts'],
  ['axe-man', 'Roll 1 to 5', 'Roll ¦1 to 6'],
  ['axe-man', 'A six-sided', 'A ¦ten-sided'],
  ['axe-man', '{Axe-Man} forward 1 space', '{Axe-Man} forward ¦3 spaces'],
])('%s: "%s" as "%s" is caught where it stands', (id, from, to) => {
  const page = spoiled(id, from, to);
  expect(brief(faultsOf(page))).toEqual([{ code: 'number-mismatch', ...page.at }]);
});

test.each([
  ['footsteps', 'with 50 points', 'with Fifty points'],
  ['footsteps', 'In every round', 'Player 2 marks one of the points. In every round'],
  ['footsteps', 'Lose cheaply.', 'Bid 3 points.'],
  [EGYPTIAN, 'players: 2 to 4', 'players: 2–4 players'],
  [EGYPTIAN, 'Player 1 starts', 'With three players, the large pyramid moves 1-3 squares. Player 1 starts'],
])('%s: "%s" as "%s" is no fault', (id, from, to) => {
  expect(faultsOf(spoiled(id, from, to))).toEqual([]);
});

test.each(['footsteps', EGYPTIAN, 'axe-man'])('every figure in the rules of %s is guarded', (id) => {
  const text = pageText(id);
  const rules = text.slice(0, text.indexOf('## Example'));
  // Left out: list numbering, seats, squares' names, and the front matter's dates, playing time and age.
  const figures = [...rules.matchAll(/(?<![a-z\d]|[Pp]layer |^(?:year|source|time|age):.*)\d+(?!\d|(?<=^\d)\.)/gm)];
  const missed = figures.filter(({ index, 0: digits }) => {
    const changed = text.slice(0, index) + (Number(digits) + 11) + text.slice(index + digits.length);
    return !faultsOf(pageFrom(changed, `${id}.md`)).some(({ line }) => line === placeAt(text, index).line);
  });
  expect(figures.length).toBeGreaterThan(10);
  expect(missed.map(({ index }) => rules.slice(index - 20, index + 20))).toEqual([]);
});

test('a rule that two phrases find is named once', () => {
  const [{ message }] = faultsOf(spoiled('footsteps', 'coin 1 mark', 'coin 2 marks'));
  expect(message).toBe(`The page says "2 marks", but the engine has 1 for the coin's step.`);
});

test('the message gives both numbers and the fix', () => {
  const [{ message, fix }] = faultsOf(spoiled('footsteps', 'your 50 points', 'your 40 points'));
  expect(message).toBe('The page says "40 points", but the engine has 50 for the starting points.');
  expect(fix).toMatch(/^Write 50/);
});
