import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { english, refusalOf } from '../../../../tests/support/words.ts';
import { plainText } from '../../../rulebook/page.ts';
import { cellsIn } from '../paste/cells.ts';
import { pageTextOf } from './page-text.ts';
import { readingOf, takenRows, withPastedCards, withPastedSpaces } from './pasted.ts';

const starter = (id) => pageTextOf(readFileSync(`content/starters/${id}.md`, 'utf8'));
const questions = (count) => Array.from({ length: count }, (_, index) => ({ says: `Q${index}?`, answer: 'Oui' }));

function taken(pasted, kind, corrections = {}) {
  const rows = cellsIn(pasted);
  return takenRows(rows, { ...readingOf(rows, kind), ...corrections }, kind);
}
const pastedRows = (...given) => taken(...given).rows;

test.each([
  ['as copied', 'Sister, in French?\tla sœur\n7 × 8\t56'],
  ['from Windows, with empty rows and columns', '\uFEFF\tSister, in French?\tla sœur\t\r\n\t\t\t\r\n\t7 × 8\t56\t\r\n'],
  ['under a title and headings', 'Year 5\t\n\nQUESTIONS:\tAnswer\nSister, in French?\tla sœur\n7 × 8\t56'],
  ['with its headed columns swapped', 'Answer\tQuestion\nla sœur\tSister, in French?\n56\t7 × 8'],
  ['numbered', '1.\tSister, in French?\tla sœur\n2.\t7 × 8\t56'],
  ['numbered from the middle of a sheet', '11\tSister, in French?\tla sœur\n12\t7 × 8\t56'],
  ['with spaces round them', ' Sister, in French?\t la sœur \n7 × 8\t56'],
  ['under headings that we half know', 'Vocabulaire\tAnswer\nSister, in French?\tla sœur\n7 × 8\t56'],
  ['typed, with a bar before each answer', 'Sister, in French? | la sœur\n7 × 8 | 56'],
  ['as a Markdown table', '| Question | Answer |\n|---|:-:|\n| Sister, in French? | la sœur |\n| 7 × 8 | 56 |'],
])('cells %s give the same rows', (_, pasted) => {
  expect(pastedRows(pasted, 'spaces')).toEqual([
    { says: 'Sister, in French?', answer: 'la sœur' },
    { says: '7 × 8', answer: '56' },
  ]);
});

test('a question keeps its own quotes and bars, and a number may be a question', () => {
  expect(pastedRows('"Chat" means?\tcat\n"Bonjour"\thello', 'cards').map(({ says }) => says)).toEqual([
    '"Chat" means?',
    '"Bonjour"',
  ]);
  expect(pastedRows('|−3| = ?', 'cards')).toEqual([{ says: '|−3| = ?' }]);
  expect(pastedRows('Question\tAnswer\n1\tun\n2\tdeux', 'cards')).toEqual([
    { says: '1', answer: 'un' },
    { says: '2', answer: 'deux' },
  ]);
});

test('a cell keeps its quotes and its line breaks, all the way into the page', () => {
  const rows = pastedRows('Problem\tAnswer\n"Où" means?\tWhere\n"12\n+ a*b*c"\t19\n"I think"\tDescartes\n', 'cards');
  const { cards } = pageTextOf(withPastedCards(starter('blank'), rows, false));
  expect(cards.map(({ words }) => plainText(words.says))).toEqual(['"Où" means?', '12\n+ a*b*c', '"I think"']);
});

test.each(['Total\nRemainder\nSum\nText\nRatio', 'Sum\tà plus\nClue\tb\nc\tc\nd\td\ne\te', 'Answer\nb\nc\nd\ne'])(
  'a word that might be a heading loses no row (%#)',
  (pasted) => expect(pastedRows(pasted, 'cards')).toHaveLength(5),
);

test('the user’s choice of heading, columns and rows is what counts', () => {
  const corrections = { headed: true, uses: ['answer', undefined, 'says', 'copies'], leftOut: [3] };
  expect(pastedRows('Wort\t-\tWord\tn\nHund\tm\tdog\t2\nKuh\tf\tcow\t1', 'cards', corrections)).toEqual([
    { says: 'dog', answer: 'Hund', copies: '2' },
  ]);
});

test('a column of effects is told from one of answers, even signed numbers', () => {
  expect(pastedRows('Mud!\tGo back 2 spaces\t\n2 − 5\tthrow again\t-3', 'cards')).toEqual([
    { says: 'Mud!', does: 'back 2' },
    { says: '2 − 5', does: 'roll again', answer: '-3' },
  ]);
});

test.each([
  [`Short\n${'long '.repeat(50)}`, /Row 2.*room for.*has 249/],
  ['Question\tDoes\nMud\tsink', /Row 2.*“sink”/],
  ['A\tb\n\n\tc', /Row 3.*no words/],
  ['Fine\n漢', /Row 2.*cannot print 漢/],
])('what cannot be used is refused by its row (%#)', (pasted, complaint) => {
  expect(english(taken(pasted, 'spaces').problem)).toMatch(complaint);
});

test('questions are spread in order along the empty spaces, and the track grows to hold more', () => {
  const spacesOf = (count) => pageTextOf(withPastedSpaces(starter('blank'), questions(count), false));
  expect(spacesOf(3).spaces.map(({ named, words }) => `${named} ${plainText(words.says)}`)).toEqual([
    '5 Q0?',
    '15 Q1?',
    '25 Q2?',
  ]);
  expect([29, 40].map((count) => spacesOf(count).options.length)).toEqual([30, 41]);
});

test('replacing the questions keeps the links and the spaces that draw a card', () => {
  const { spaces, bySpace } = pageTextOf(withPastedSpaces(starter('times-tables'), questions(5), true));
  expect(spaces.flatMap(({ words }) => (words.says ? plainText(words.says) : []))).toEqual([
    'Q0?',
    'Q1?',
    'Q2?',
    'Q3?',
    'Q4?',
  ]);
  expect([4, 3, 27].map((space) => plainText(bySpace[space].words.does))).toEqual([
    'draw a card',
    'go to 14',
    'go to 22',
  ]);
});

test('cards are added or replaced, up to a full deck', () => {
  const page = starter('times-tables');
  const deck = (count, replacing) => pageTextOf(withPastedCards(page, questions(count), replacing)).cards;
  expect(deck(2, false)).toHaveLength(page.cards.length + 2);
  expect(deck(2, true).map(({ words }) => plainText(words.says))).toEqual(['Q0?', 'Q1?']);
  expect(refusalOf(() => deck(186, false))).toMatch(/room for 185 more, not 186/);
});

test.each(['×150', '150x'])('a card with %s copies takes that much of the deck', (copies) => {
  const page = pageTextOf(
    `---\nrace: { length: 12 }\n---\n## Cards\n\n| Copies | Says |\n|-|-|\n| ${copies} | Hop |\n`,
  );
  expect(refusalOf(() => withPastedCards(page, questions(51), false))).toMatch(/room for 50 more, not 51/);
});

test('the first cards that are pasted bring spaces that draw them', () => {
  const { bySpace } = pageTextOf(withPastedCards(starter('blank'), questions(2), false));
  expect(bySpace.flatMap((row, space) => (row?.does[0]?.[0].kind === 'card' ? space : []))).toEqual([
    5, 10, 15, 20, 25,
  ]);
});
