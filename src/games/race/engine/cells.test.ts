import { expect, test } from 'vitest';
import { raceFaults, racePage, raceText } from '../../../../tests/support/race.ts';
import { picturesOf } from './declaration.ts';
import { readDoes, writeDoes } from './spelling.ts';

const declared = (page) => racePage(page).game.declaration;
const rowOf = (says, does = '') => declared({ spaces: { 4: [does, says] } }).spaces[0];
const bare = (runs) => runs.map(({ at, ...run }) => run);

test.each([
  ['5<sup>2</sup> − 1', [{ text: '5' }, { text: '2', script: 'sup' }, { text: ' − 1' }]],
  ['Él ~~son~~ **es**', [{ text: 'Él ' }, { text: 'son', struck: true }, { text: ' ' }, { text: 'es', bold: true }]],
  ['a*b*c', [{ text: 'a' }, { text: '*b*' }, { text: 'c' }]],
  ['c<i>a</i>t', [{ text: 'c' }, { text: 'a', italic: true }, { text: 't' }]],
])('%s keeps its marks', (typed, runs) => expect(bare(rowOf(typed).says)).toEqual(runs));

test.each([
  ['🦆 Étang', '🦆', 'Étang'],
  ['🦆', '🦆', ''],
  ['![a duck](duck.png) Étang', 'a duck', 'Étang'],
  ['🐟🐟 Combien?', undefined, '🐟🐟 Combien?'],
  ['🐟 + 2 = 5', undefined, '🐟 + 2 = 5'],
  ['🐟 or 🦆?', undefined, '🐟 or 🦆?'],
  ['Un 🦆<br>deux', undefined, 'Un 🦆\ndeux'],
])('%s has the picture %s', (typed, picture, words) => {
  const row = rowOf(typed);
  expect([row.picture?.text, row.says.map(({ text }) => text).join('')]).toEqual([picture, words]);
});

test('struck text under Does is not obeyed', () =>
  expect(writeDoes(rowOf('', '~~back 3~~ forward 1').does)).toBe('forward 1'));

test('pictures are read from keys, from a Picture column and from words', () => {
  const keys = { picture: 'gâteau.jpg', background: 'lawn.png', tokens: '{Zoë: zoë.jpg, Ivo: 🦊, Ann: , B: , C: }' };
  const table =
    '| Space | Picture | Says |\n|-|-|-|\n| 2 | cat.webp | 🐈 Who? |\n| 3 | ![](dog.png) | |\n| 4 | | Is ![x](x.png) red? |';
  const declaration = declared(raceText({ ...keys, prose: table }));
  expect(picturesOf(declaration).map(({ picture }) => decodeURI(picture.src))).toEqual(
    'gâteau.jpg lawn.png zoë.jpg cat.webp dog.png x.png'.split(' '),
  );
  expect(declaration.tokens.slice(0, 3).map(({ name, picture }) => [name, picture?.text])).toEqual([
    ['Zoë', ''],
    ['Ivo', '🦊'],
    ['Ann', undefined],
  ]);
  expect([declaration.options.players, declaration.spaces[0].says[0].text]).toEqual([5, '🐈 Who?']);
});

test.each([
  ['Go forward 2, then throw again!', 'forward 2 and roll again'],
  ['Either +2, -1 or stay put', 'forward 2 or back 1 or stop'],
  ['Send another player back two spaces, or move the Big Wolf on 1', 'a rival back 2 or chaser forward 1'],
  ['The leader goes back to Start & swap places with an opponent', 'the leader to Start and swap with a rival'],
])('%s is read as %s, and that as itself', (typed, written) => {
  expect([typed, written].map((text) => writeDoes(readDoes(text, 'The Big Wolf')))).toEqual([written, written]);
});

test.each([
  ['front-value', { chaser: '{start: 0}' }, /but not 0/],
  ['front-value', { picture: 'a cake' }, /not a picture/],
  ['front-value', { wrong: 'wait' }, /retry, return, or an effect/],
  ['front-key-unknown', { chaser: '{pase: 3}' }, /did you mean pace/],
  ['race-off-board', { chaser: '{start: 30}' }, /up to 29/],
  ['race-effect', { chaser: '{then: forward 1}' }, /player who is out/],
  ['race-effect', { spaces: { 4: 'chaser forward 1' } }, /no chaser/],
  ['race-effect', { spaces: { 4: '+1 or +2 or +3 or stop' } }, /too many/],
  ['race-effect', { spaces: { 4: 'forward 1 and wait' } }, /cannot be joined/],
  ['race-loop', { spaces: { 4: 'forward 2 or stop', 6: 'back 2 or stop' } }, /spaces 4 and 6 for ever/],
  ['race-value', { throws: { 7: 'stop' } }, /7 is not a throw of one 6-sided die/],
  ['race-space-twice', { throws: { '4-6': 'stop', '6, 1': 'stop' } }, /throw of 6 is named on line/],
  ['play-unwinnable', { throws: { '1-6': 'miss a turn' } }, /Throws table/],
])('error %s in %j', async (code, page, words) => {
  const faults = await raceFaults(page);
  expect(faults.map((each) => [each.code, each.severity])).toEqual([[code, 'error']]);
  expect(`${faults[0].message} ${faults[0].fix}`).toMatch(words);
});
