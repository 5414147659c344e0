import { expect, test } from 'vitest';
import { gameOf, SHARK } from '../../../../tests/support/race.ts';
import { english, englishIn, pseudo } from '../../../../tests/support/words.ts';
import { changesBetween } from '../../declared-design.ts';

const versionOf = (page) => {
  const [{ declaration }, options] = gameOf(page);
  return { declaration, options };
};
const changes = (first, second) => changesBetween(versionOf(first), versionOf(second));
const drawn = (...cards) => ({ spaces: { 5: 'draw a card' }, cards });

test.each([
  [{}, { length: 40, finish: 'exact' }, ['Length: 30 → 40', 'Too high a throw: Wins → Stays put']],
  [{}, { dice: '2d6' }, ['Dice: one 6-sided die → two 6-sided dice']],
  [{}, { 'from-start': '{6: 9}' }, ['From Start: nothing → 6 goes to space 9']],
  [{ chaser: 'Wolf' }, {}, ['Removed: Wolf']],
  [{ chaser: 'Wolf' }, { chaser: '{name: Wolf, start: -6}' }, ['Starts on space (Wolf): −4 → −6']],
  [{}, { throws: { '5, 6': 'stop' } }, ['If you throw 5 or 6: an ordinary move → “Stay there”']],
  [
    { spaces: { 'every 9': 'back 1', 4: 'wait' } },
    { spaces: { 'every 9': 'back 2', 5: ['', '2 + 2?', '4'], 4: 'wait' } },
    ['Space 5: nothing → a question', 'Spaces 9, 18 and 27: “Go back 1 space” → “Go back 2 spaces”'],
  ],
  [drawn([1, '+2'], [2, '-1'], [1, '+2']), drawn([2, '-1'], [3, '+2']), ['Cards (“Go forward 2 spaces”): 2 → 3']],
])('from %j to %j', (first, second, lines) => {
  expect(changes(first, second).map((line) => english(line))).toEqual(lines);
});

test('new words, a new theme and a new name for the chaser change no rule', () => {
  const renamed = JSON.parse(JSON.stringify(SHARK).replaceAll('Shark', 'Orca').replace('Seaweed', 'Kelp'));
  expect(changes(SHARK, { ...renamed, theme: 'woods' }).map((line) => english(line))).toEqual([
    'None: both are played by the same rules.',
  ]);
});

test('a long list is cut short, and has no English of its own', () => {
  const spaces = Object.fromEntries(Array.from({ length: 14 }, (_, step) => [step + 2, `forward ${step + 1}`]));
  const lines = changes({ chaser: 'yes' }, { spaces, meeting: 'bump' });
  expect(english(lines.at(-1))).toBe('And 6 more changes');
  expect(englishIn(lines.map((line) => pseudo(line)).join(' '))).toEqual([]);
});
