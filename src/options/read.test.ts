import { expect, test } from 'vitest';
import { refusalOf } from '../../tests/support/words.ts';
import { automatic, choice, integer, length, toggle } from './declare.ts';
import { readOptions, requireOptions, writeOptions } from './read.ts';

const about = { label: 'Label', help: 'Help.' };
const declared = {
  length: integer({ ...about, min: 6, max: 1000, default: 30 }),
  marks: integer({ ...about, min: 3, max: 21, odd: true, default: 7 }),
  axeEvery: integer({ ...about, min: 2, max: 50, zero: 'none', default: 0 }),
  layout: choice({ ...about, choices: { snake: 'Snake', spiral: 'Spiral' }, default: 'snake' }),
  space: automatic('the largest', length({ ...about, min: 20, max: 60, default: 20 })),
  largePrint: toggle(about),
};

test.each([
  ['length', ' 40 ', 'length', 40],
  ['LENGTH', '40.0', 'length', 40],
  ['length', '1,000', 'length', 1000],
  ['axe_every', '0', 'axeEvery', 0],
  ['axeEvery', '2', 'axeEvery', 2],
  ['layout', 'Spiral', 'layout', 'spiral'],
  ['space', '2,5 cm', 'space', 25],
  ['space', 'Auto', 'space', null],
  ['large-print', '', 'largePrint', true],
  ['large-print', 'No', 'largePrint', false],
])('%s=%j is read', (name, text, key, value) => {
  expect(requireOptions(declared, [[name, text]]).values[key]).toBe(value);
});

test.each([
  ['length', '5', '--length must be a whole number from 6 to 1000, not "5".'],
  ['length', '12,5', 'not "12,5"'],
  ['length', '0x10', 'not "0x10"'],
  ['length', '', 'but is empty'],
  ['length', '1.000', 'decimals or thousands'],
  ['length', '\u001b[2J', 'not "\uFFFD[2J"'],
  ['marks', '8', 'an odd number from 3 to 21'],
  ['axe-every', '1', '0 (none) or a whole number from 2 to 50'],
  ['layout', 'spirl', 'snake or spiral, not "spirl" (did you mean spiral?)'],
  ['space', '2', 'no unit means mm'],
  ['lenght', '40', 'did you mean length?'],
  ['constructor', '1', 'the options are length, marks'],
])('%s=%j is refused', (name, text, message) => {
  expect(refusalOf(() => requireOptions(declared, [[name, text]]))).toMatch(message);
});

test('a bad entry leaves the rest intact', () => {
  const { values, given, problems } = readOptions(declared, new URLSearchParams('length=abc&marks=9&colour=red'));
  expect(values).toMatchObject({ length: 30, marks: 9 });
  expect(given).toEqual(['marks']);
  expect(problems.map(({ name }) => name)).toEqual(['length', 'colour']);
});

test('only what differs from a default is written', () => {
  const { values } = requireOptions(declared, new URLSearchParams('length=30&space=1in&axe-every=4'));
  expect(writeOptions(declared, values)).toEqual([
    ['axe-every', '4'],
    ['space', '25.4mm'],
  ]);
});
