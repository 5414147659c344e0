import { expect, test } from 'vitest';
import { OWN_PAGE, pageText } from '../../../tests/support/pages.ts';
import { pageFrom } from '../../node/pages.ts';
import { wordsOf } from '../check/prose.ts';
import { blocksOf } from '../page.ts';
import { tailor } from './index.ts';

const EGYPTIAN = 'walk-like-an-egyptian';

function fitted(id, options, medium = 'print') {
  const { page, game } = pageFrom(pageText(id), `${id}.md`);
  return tailor(JSON.parse(JSON.stringify(page)), game, options, medium);
}

const allWords = ({ front, intro, sections }) =>
  [front.summary, ...front.components, wordsOf([...intro, ...sections.flatMap(({ blocks }) => blocks)])].join('\n');

test.each([
  ['footsteps', { marks: 9 }, ['A track of 9 marks', 'coin 1 mark'], /\b7\b/],
  ['footsteps', { points: 1 }, ['start with 1 point.', 'your 1 point '], /\b50\b|1 points/],
  ['footsteps', { minBid: 1 }, ['whole number from 1 ', 'must bid at least 1'], /as many rounds as you like/],
  ['footsteps', {}, ['whole number from 0 ', 'as many rounds as you like'], /must bid/],
  ['axe-man', { length: 47 }, ['path of 47 spaces', 'Escape is space 47', '1 space behind'], /\b30\b|axe space|middle/],
  ['axe-man', { headStart: 6 }, ['6 spaces behind Start'], /1 space behind/],
  ['axe-man', { axeStart: 'middle', length: 41 }, ['on space 20', 'ahead of the Axe-Man'], /behind Start|\b15\b/],
  ['axe-man', { stride: 3 }, ['Axe-Man forward 1 to 3 spaces', 'back 1 space.'], /forward 1 space/],
  [
    'axe-man',
    { axeEvery: 5, leap: 1 },
    ['every 5 spaces', 'leaps forward 1 space at', 'order of a turn'],
    /[34] spaces/,
  ],
  ['axe-man', { axeEvery: 30 }, ['path of 30 spaces'], /axe space/],
  [EGYPTIAN, { players: 3 }, ['3 players take a1, a8 and h8'], /[24] players/],
  [EGYPTIAN, { seating: 'adjacent' }, ['take a1 and a8'], /take a1 and h8/],
])('the printed rules of %s follow %j', (id, options, said, unsaid) => {
  const words = allWords(fitted(id, options, 'rulings'));
  for (const phrase of said) expect(words).toContain(phrase);
  expect(words).not.toMatch(unsaid);
});

test('a passage may be for the rulings, which the web has too, or kept off the one-sheet kit', () => {
  const extra = 'Because. <!-- if rulings -->\n\nFlavour. <!-- if not one-sheet -->\n\nInk. <!-- if print -->\n\n';
  const { page } = pageFrom(OWN_PAGE.replace('The first', `${extra}The first`), 'a.md');
  const shown = (medium) =>
    allWords(tailor(page, undefined, {}, medium))
      .match(/Because|Flavour|Ink/g)
      .join();
  expect(['web', 'print', 'rulings', 'one-sheet'].map(shown)).toEqual([
    'Because,Flavour',
    'Flavour,Ink',
    'Because,Flavour,Ink',
    'Ink',
  ]);
});

test.each(['footsteps', EGYPTIAN, 'axe-man'])('%s keeps its examples and variants for the web', (id) => {
  const types = (medium) => blocksOf(fitted(id, {}, medium)).map(({ type }) => type);
  expect(types('web')).toEqual(expect.arrayContaining(['example', 'variants', 'diagram']));
  expect(types('print')).toContain('diagram');
  expect(types('print').filter((type) => ['example', 'variants', 'code'].includes(type))).toEqual([]);
});

test('the web page gives every ruling of its board', () => {
  const tones = (id, options = {}) =>
    blocksOf(fitted(id, options, 'web'))
      .flatMap((block) => block.tone ?? [])
      .sort();
  expect(tones('footsteps')).toEqual(Array(4).fill('ruling'));
  expect(tones(EGYPTIAN)).toEqual([...Array(2).fill('change'), ...Array(5).fill('ruling')]);
  expect(tones('axe-man')).toEqual(Array(5).fill('ruling'));
  expect(tones('axe-man', { axeEvery: 9 })).toEqual(['change', ...Array(6).fill('ruling')]);
});

test("a designer's page keeps its numbers and examples, and may choose by medium", () => {
  const extra = 'Take 50 points.\n\nOn paper. <!-- if print -->\n\n### Online <!-- if web -->\n\nClick.\n\n### All\n\n';
  const { page } = pageFrom(
    OWN_PAGE.replace('The first', `${extra}\`\`\`example\n3\n=> Draw\n\`\`\`\nThe first`),
    'a.md',
  );
  const printed = tailor(page, undefined, {}, 'print');
  expect(allWords(printed)).toContain('Take 50 points.\nOn paper.\nAll\nThe first');
  expect(blocksOf(printed)).toContainEqual(expect.objectContaining({ type: 'code', text: '3\nResult: Draw' }));
  expect(allWords(tailor(page, undefined, {}, 'web'))).toContain('Take 50 points.\nOnline\nClick.\nAll');
});
