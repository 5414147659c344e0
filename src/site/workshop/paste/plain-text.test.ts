import { expect, test } from 'vitest';
import { plainText } from '../../../rulebook/page.ts';
import { parsePage } from '../../../rulebook/parse/index.ts';
import { isMarkdown, linesIn, markedUp } from './plain-text.ts';

const MARKED = `# Sock Snap 2!

For 2 to 4 players.

## What you need

- Clean socks
- A table

## How to play

Deal out the socks, Zoë.

Take turns.

1) Lay one down.
2) Shout “Snap!”

## Who wins?

Most pairs
`;

const kindsIn = (pasted) => linesIn(pasted).map(({ kind }) => kind);

test.each([
  [
    'a word processor',
    'Sock Snap 2!\r\nFor 2 to 4 players.\r\nWhat you need:\r\n•\tClean socks\r\n•\tA table\r\nHow to play\r\nDeal out the socks, Zoë.\r\nTake turns.\r\n1) Lay one down.\r\n2) Shout “Snap!”\r\nWho wins?\r\nMost pairs',
  ],
  ['a letter', `\n${MARKED.replace(/^#+ /gm, '').replaceAll('- ', '– ').replace('need\n', 'need ')}\n`],
])('rules from %s get their title, headings, lists and paragraphs', (_, pasted) => {
  expect(markedUp(linesIn(pasted))).toBe(MARKED);
});

test.each(['\n', '\n\n'])('no line of a plain list becomes a heading (%#)', (gap) => {
  const list = ['Two dice', 'Pieces', 'Crème brûlée', 'Paper'].join(gap);
  expect(kindsIn(`Fetch these things.${gap}${list}${gap}Then begin.`)).toEqual(Array(6).fill('text'));
  expect(kindsIn(list)).toEqual(Array(4).fill('text'));
});

test('a plain list under a heading prints a line for each thing', () => {
  const [section] = parsePage(markedUp(linesIn('Snap\n\nYou need:\nA die\nsix tokens\nPapier mâché'))).page.sections;
  expect([section.title, plainText(section.blocks[0].runs)]).toEqual(['You need', 'A die\nsix tokens\nPapier mâché']);
});

test('a few words that stand alone over a sentence are a heading, in any language', () => {
  expect(kindsIn('Le jeu\n\nDistribuez tout.\n\nRègles du jeu\nChacun son tour.')).toEqual([
    'title',
    'text',
    'heading',
    'text',
  ]);
});

test('only a paragraph that a mail program wrapped has its lines joined', () => {
  const long = 'Deal all of the cards to Zoë and Tom, who hold them face down and';
  expect(markedUp(linesIn(`${long}\ntake turns.`))).toBe(`${long} take turns.\n`);
});

test('a line becomes what the user says that it is', () => {
  const [socks, hat] = linesIn('Socks\n1. Hat');
  const lines = [
    { ...socks, kind: 'item' },
    { ...hat, kind: 'text' },
    { ...hat, kind: 'heading' },
  ];
  expect(markedUp(lines)).toBe('- Socks\n\n1\\. Hat\n\n## 1. Hat\n');
});

test('Markdown is known by its marks', () => {
  expect([MARKED, '---\ntitle: A\n---\nGoal\n• Win', 'Goal\n• Win'].map(isMarkdown)).toEqual([true, true, false]);
});
