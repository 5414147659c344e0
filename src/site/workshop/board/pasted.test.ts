import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { worded } from '../../../text/message.ts';
import { pageTextOf } from './page-text.ts';
import { pastedRows, withPastedCards, withPastedSpaces } from './pasted.ts';

const starter = (id) => pageTextOf(readFileSync(`content/starters/${id}.md`, 'utf8'));
const questions = (count) => Array.from({ length: count }, (_, index) => ({ says: `Q${index}?`, answer: 'Oui' }));

function complaintOf(work) {
  try {
    return work();
  } catch (error) {
    return worded(error.reason);
  }
}

test.each([
  ['as copied', 'Sister, in French?\tla sœur\n7 × 8\t56'],
  ['from Windows, with empty rows and columns', '\uFEFF\tSister, in French?\tla sœur\t\r\n\t\t\t\r\n\t7 × 8\t56\t\r\n'],
  ['under a title and headings', 'Year 5\t\n\nQUESTIONS:\tAnswer\nSister, in French?\tla sœur\n7 × 8\t56'],
  ['with its headed columns swapped', 'Answer\tQuestion\nla sœur\tSister, in French?\n56\t7 × 8'],
  ['numbered', '1.\tSister, in French?\tla sœur\n2.\t7 × 8\t56'],
  ['numbered from the middle of a sheet', '11\tSister, in French?\tla sœur\n12\t7 × 8\t56'],
  ['with a line break in a cell, and odd spaces', '"Sister,\nin French?"\t la\u00a0sœur \n7 × 8\t56'],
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

test('a column of effects is told from one of answers, even signed numbers', () => {
  expect(pastedRows('Mud!\tGo back 2 spaces\t\n2 − 5\tthrow again\t-3', 'cards')).toEqual([
    { says: 'Mud!', does: 'back 2' },
    { says: '2 − 5', does: 'roll again', answer: '-3' },
  ]);
});

test.each([
  [`Short\n${'long '.repeat(13)}`, /row 2.*Words.*60/],
  ['Question\tDoes\nMud\tsink', /row 2.*What happens.*"sink"/],
  ['A\tb\tc', /Row 1 has "c"/],
  ['x'.repeat(200_001), /200,000 characters/],
])('what cannot be used is refused by its row (%#)', (pasted, complaint) => {
  expect(complaintOf(() => pastedRows(pasted, 'spaces'))).toMatch(complaint);
});

test('questions are spread in order along the empty spaces, and the track grows to hold more', () => {
  const spacesOf = (count) => pageTextOf(withPastedSpaces(starter('blank'), questions(count), false));
  expect(spacesOf(3).spaces.map(({ named, says }) => `${named} ${says}`)).toEqual(['5 Q0?', '15 Q1?', '25 Q2?']);
  expect([29, 40].map((count) => spacesOf(count).options.length)).toEqual([30, 41]);
});

test('replacing the questions keeps the links and the spaces that draw a card', () => {
  const { spaces, bySpace } = pageTextOf(withPastedSpaces(starter('times-tables'), questions(5), true));
  expect(spaces.flatMap(({ says }) => says || [])).toEqual(['Q0?', 'Q1?', 'Q2?', 'Q3?', 'Q4?']);
  expect([4, 3, 27].map((space) => bySpace[space].words.does)).toEqual(['draw a card', 'go to 14', 'go to 22']);
});

test('cards are added or replaced, up to a full deck', () => {
  const page = starter('times-tables');
  const deck = (count, replacing) => pageTextOf(withPastedCards(page, questions(count), replacing)).cards;
  expect(deck(2, false)).toHaveLength(page.cards.length + 2);
  expect(deck(2, true).map(({ says }) => says)).toEqual(['Q0?', 'Q1?']);
  expect(complaintOf(() => deck(186, false))).toMatch(/room for 185 more, not 186/);
});

test.each(['×150', '150x'])('a card with %s copies takes that much of the deck', (copies) => {
  const page = pageTextOf(
    `---\nrace: { length: 12 }\n---\n## Cards\n\n| Copies | Says |\n|-|-|\n| ${copies} | Hop |\n`,
  );
  expect(complaintOf(() => withPastedCards(page, questions(51), false))).toMatch(/room for 50 more, not 51/);
});

test('the first cards that are pasted bring spaces that draw them', () => {
  const { bySpace } = pageTextOf(withPastedCards(starter('blank'), questions(2), false));
  expect(bySpace.flatMap((row, space) => (row?.effect?.kind === 'card' ? space : []))).toEqual([5, 10, 15, 20, 25]);
});
